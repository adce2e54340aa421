/* Answers "can the player get round a box on this cell?" in constant time, for every cell at once.
 * He can if and only if the two edges lie in one biconnected block of the free floor. */
#pragma once

#include "core/grid.h"

typedef struct {
    int *order; /* per cell: when the search found it, from 1; 0 if it never did */
    int *block; /* per cell: the block of the edge by which it was found */
} Blocks;

Blocks blocks_new(const SokGrid *grid, int start, int obstacles); /* of the region round start */
Blocks blocks_of_all_regions(const SokGrid *grid, int obstacles);
void blocks_free(Blocks *blocks);

/* Whether neighbours a and b of cell stay connected while a box stands on it. */
static inline bool blocks_joined(const Blocks *blocks, int cell, int a, int b)
{
    const int *order = blocks->order;
    return order[a] && order[b] &&
           blocks->block[order[a] > order[cell] ? a : cell] ==
               blocks->block[order[b] > order[cell] ? b : cell];
}
