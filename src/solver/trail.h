/* The late stages of a plan, as a search from the far end has really played them. Where a level
 * needs much parking, or its boxes in one order, these know what the planner cannot guess. */
#pragma once

#include "solver/store.h"

typedef struct {
    Block block;
    int count;
} Sets;

static inline Word *sets_at(const Sets *sets, const Maze *maze, int index)
{
    return (Word *)sets->block.items + (ptrdiff_t)index * maze->words;
}

/* A zeroed trail is empty. */
typedef struct {
    Sets stages;   /* last first; a box drops out of them when it settles */
    Word *settled; /* where those boxes stand in the end */
    int player;
} Trail;

/* The way to a node. Boxes that were moved onto the `packed` cells count as settled. It is
 * allocated from the store's budget, and is empty if memory or time runs out. */
Trail trail_to(const Maze *maze, const Store *store, int node, const Word *packed);
void trail_free(Trail *trail, Budget *budget);
