/* A lower bound on the pushes left: the cheapest way to give each box a goal of its own. */
#pragma once

#include "solver/budget.h"
#include "solver/maze.h"

typedef struct {
    const Maze *maze;
    int *distances; /* cell × goal; NULL on a huge level, where each box takes its nearest goal */
    int *work;

    /* A weaker bound that costs one addition a push: `base` plus the `toll` of each box's cell.
     * It prices the goals as the best assignment of the starting position does. */
    int *toll, base;
} Bound;

Bound bound_new(const Maze *maze, Budget *budget); /* weaker if the budget expires */
void bound_free(Bound *bound);
int bound_exact(Bound *bound, const Word *boxes);
int bound_quick(const Bound *bound, const Word *boxes);
