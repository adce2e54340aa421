/* The late stages of a plan, as a search from the far end has really played them. Where a level
 * needs much parking, or its boxes in one order, these know what the planner cannot guess. */
#pragma once

#include "solver/store.h"

typedef ARRAY(Word) Sets;

/* A zeroed trail is empty. */
typedef struct {
    Sets stages;   /* last first; a box drops out of them when it settles */
    Word *settled; /* where those boxes stand in the end */
    int player;
} Trail;

/* The way to a node. Boxes that were moved onto the `packed` cells count as settled. */
Trail trail_to(const Maze *maze, const Store *store, int node, const Word *packed);
void trail_free(Trail *trail);
