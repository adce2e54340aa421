/* A search with no plan and no distances, for levels where those mislead. It needs a partner that
 * goes the other way: each makes for positions whose tiles the other has seen (guide/seen_tiles.h).
 * Positions are ranked by how many boxes are off the targets, and the ranks take turns from the
 * worst to the best, so that a gain is followed up at once. It cannot prove a level unsolvable. */
#pragma once

#include "base/random.h"
#include "solver/search/tree.h"

typedef struct {
    int longest;                     /* of a move that ends on no target, in steps */
    int nearby;                      /* the boxes that may follow a move */
    int region, strangeness, repeat; /* what each costs */
    Random noise;                    /* a little is added to each cost, so that no two runs agree */
} NoveltyTuning;

typedef struct NoveltySearch NoveltySearch;

/* Borrows tree, which holds its roots, and whose context has seen tiles. */
NoveltySearch *novelty_search_new(Tree *tree, NoveltyTuning tuning);
void novelty_search_free(NoveltySearch *novelty);
void novelty_search_take_turn(NoveltySearch *novelty);
int novelty_search_take_best(
    NoveltySearch *novelty); /* the most promising node since this was last asked */
