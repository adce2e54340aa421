/* The searches that a portfolio is made of, and the mixes of them. */
#pragma once

#include "base/random.h"
#include "solver/search/fess.h"
#include "solver/search/novelty_search.h"
#include "solver/search/rejoin.h"

typedef enum {
    SEARCH_FESS,          /* packs the goals by a plan; it only goes forward */
    SEARCH_CHASING,       /* makes for its leader's best line */
    SEARCH_NOVELTY,       /* makes for whatever looks familiar from the other end */
    SEARCH_BREADTH_FIRST, /* single pushes: best on small dense levels */
    SEARCH_DIRECT,        /* takes each box straight to a goal, or gives up */
    SEARCH_REJOINING,     /* makes for a position that the clues know to be winnable */
    SEARCH_LOSING_GROUPS, /* looks for a few boxes that lose, and has no positions of its own */
} SearchKind;

typedef struct Strategy {
    Way way;
    SearchKind kind;
    int share;  /* of the steps */
    int leader; /* how many places before it in the mix; it goes the other way */
    int fess_nearby;
    NoveltyTuning novelty;
    RejoinTuning rejoin;

    /* A follower mostly wins soon or not at all. So after so many steps, unless this is 0, a leader
     * offers the best of its newest positions, though it has had better. */
    int new_line_every;

    bool from_clues; /* backward, it also starts from the winnable positions */

    /* If it is set, the search starts again and again, and this draws each new tuning. */
    void (*draw)(struct Strategy *strategy, Random *random);
    int first_run, longest_run; /* in steps */
} Strategy;

typedef ARRAY(Strategy) Strategies;

/* Those that a search with clues runs before the others. */
void strategies_add_clued(Strategies *strategies, bool any_winnable);

/* The first thread does just what one alone would; the others run only the searches that draw
 * lots, as the rest would repeat its work. */
void strategies_add_mix(Strategies *strategies, const Maze *maze, int thread);
