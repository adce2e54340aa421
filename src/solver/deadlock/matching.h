/* Bipartite deadlocks: every box needs a target of its own, among those that it could reach alone
 * with the frozen boxes as walls. No box here is frozen or on a dead cell, but neither can leave
 * the top wall, which has one goal for the two:
 *
 *     ########
 *     # $ $ .#
 *     #      #
 *     #  @ . #
 *     ########
 */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

typedef struct Matching Matching;

Matching *matching_new(const Maze *maze, Way way, Budget *budget);
void matching_free(Matching *matching);

/* Also true if time runs out before that is known. */
bool matching_exists(Matching *matching, const Word *boxes, const Word *frozen);
