/* Whether every box can still have a target of its own, with the frozen boxes as walls. */
#pragma once

#include "solver/budget.h"
#include "solver/maze.h"

typedef struct Matching Matching;

Matching *matching_new(const Maze *maze, Way way, Budget *budget);
void matching_free(Matching *matching);

/* Also true if time runs out before that is known. */
bool matching_exists(Matching *matching, const Word *boxes, const Word *frozen);
