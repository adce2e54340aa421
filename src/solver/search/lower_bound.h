/* A lower bound on the pushes left: the cheapest way to give each box a goal of its own. Each of
 * these boxes is one push from the nearest goal, but they cannot share it, so the bound is 1 + 3:
 *
 *     #########
 *     # $.$  .#
 *     #   @   #
 *     #########
 */
#pragma once

#include "solver/guide/assignment.h"

typedef struct {
    const Maze *maze;
    Assignment *assignment; /* NULL if the level is too large */

    /* A weaker bound that costs one addition a push: `base` plus the `toll` of each box's cell.
     * It prices the goals as the best assignment of the starting position does. */
    int *toll, base;
} LowerBound;

LowerBound lower_bound_new(const Maze *maze, Budget *budget); /* weaker if the budget expires */
void lower_bound_free(LowerBound *bound);
int lower_bound_exact(LowerBound *bound, const Word *boxes);
int lower_bound_quick(const LowerBound *bound, const Word *boxes);
