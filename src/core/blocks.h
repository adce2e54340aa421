/* Answers "can the player get round a box on this cell?" in constant time, for every cell at once.
 * He can if and only if the two edges lie in one biconnected block of the free floor. Each room
 * here is a block, so he can get round a box on a. The two edges of b are a block each.
 *
 *     #########
 *     #   #   #
 *     # a b   #
 *     #   #   #
 *     #########
 */
#pragma once

#include "core/grid.h"

enum { BLOCKS_UNSEEN = 0, BLOCKS_OBSTACLE = INT32_MAX };

/* The tables are per cell, but for `found`. A block is named by the first cell found in it. */
typedef struct {
    int offsets[SOK_DIRECTION_COUNT];
    int *order;  /* when the search found it, from 1; or BLOCKS_UNSEEN or BLOCKS_OBSTACLE */
    int *block;  /* of the edge by which it was found; 0 where the search began */
    int *parent; /* the other end of that edge */
    int *region; /* the cell where the search began */
    int *low;    /* the least order next to it, or next to a cell that was found through it */
    int *found;  /* the cells, by their order */
    int count;   /* of the cells found */
} Blocks;

Blocks blocks_new(const SokGrid *grid, int start, int obstacles); /* of the region round start */
Blocks blocks_of_all_regions(const SokGrid *grid, int obstacles);
Blocks blocks_unsearched(const SokGrid *grid, int obstacles);
void blocks_free(Blocks *blocks);

/* Adds the region of an unseen cell. To use the tables again for other obstacles, mark each cell's
 * `order` as unseen or an obstacle, and set `count` to 0. */
void blocks_search_region(Blocks *blocks, int start);

static inline bool blocks_has(const Blocks *blocks, int cell)
{
    return blocks->order[cell] != BLOCKS_UNSEEN && blocks->order[cell] != BLOCKS_OBSTACLE;
}

/* Whether neighbours a and b of a free cell stay connected while a box stands on it. An edge lies
 * in the block of its later end. */
static inline bool blocks_joined(const Blocks *blocks, int cell, int a, int b)
{
    const int *order = blocks->order;
    return blocks_has(blocks, a) && blocks_has(blocks, b) &&
           blocks->block[order[a] > order[cell] ? a : cell] ==
               blocks->block[order[b] > order[cell] ? b : cell];
}
