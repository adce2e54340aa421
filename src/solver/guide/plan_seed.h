/* The late stages of a plan, as a search from the far end has really played them. Where a level
 * needs much parking, or its boxes in one order, these know what the planner cannot guess. */
#pragma once

#include "solver/board/node_store.h"

typedef struct {
    MemoryBlock block;
    int count;
} BoxSets;

static inline Word *box_sets_at(const BoxSets *sets, const Maze *maze, int index)
{
    return (Word *)sets->block.items + (ptrdiff_t)index * maze->words;
}

/* A zeroed seed is empty. */
typedef struct {
    BoxSets stages; /* last first; a box drops out of them when it settles */
    Word *settled;  /* where those boxes stand in the end */
    int player;
} PlanSeed;

/* The way to a node. Boxes that were moved onto the `packed` cells count as settled. It is
 * allocated from the store's budget, and is empty if memory or time runs out. */
PlanSeed plan_seed_to(const Maze *maze, const NodeStore *store, int node, const Word *packed);
void plan_seed_free(PlanSeed *seed, Budget *budget);
