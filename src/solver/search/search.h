/* One search, in one direction, that can be run a slice at a time. */
#pragma once

#include "base/random.h"
#include "solver/deadlock/hunt.h"
#include "solver/search/fess.h"
#include "solver/search/rejoin.h"

typedef enum {
    SEARCH_STEADY,     /* keeps to its tuning */
    SEARCH_SEEDED,     /* takes its plan from the search before it, and waits until there is one */
    SEARCH_RESTARTING, /* starts again and again, each time with a tuning drawn by lot */
    SEARCH_BREADTH_FIRST, /* single pushes, breadth first: best on small dense levels */
    SEARCH_REJOINING,     /* makes for a position that the leads know to be winnable */
    SEARCH_HUNTING,       /* looks for a few boxes that lose, and has no positions of its own */
} SearchKind;

typedef struct {
    Way way;
    SearchKind kind;
    int share; /* of the time */
    Tuning tuning;
    bool follows;    /* as for rejoin_new() */
    bool from_leads; /* backward, it also starts from the winnable positions */
} Strategy;

typedef struct {
    Strategy strategy;
    Tree *tree;
    Fess *fess;
    Rejoin *rejoin;
    FewBoxes *few;
    Hunt *hunt;
    int64_t overdrawn; /* with leads: the steps by which it has overrun its turns */
    int expanded;      /* by a plain search */
    PlanSeed seed;
    int64_t steps, due; /* taken so far; and when it next offers a seed, or starts again */
    bool has_roots;
} Search;

Search search_new(SearchContext *context, Strategy strategy);
void search_free(Search *search);
void search_seed(Search *leader, Search *follower); /* starts the follower afresh when it is time */
void search_restart(Search *search, Random *random); /* likewise */
TreeState search_run(Search *search, int64_t steps);
