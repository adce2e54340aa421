/* Whether every box can still have a target of its own, with the frozen boxes as walls. */
#pragma once

#include "solver/maze.h"

typedef struct Matching Matching;

Matching *matching_new(const Maze *maze, Way way);
void matching_free(Matching *matching);
bool matching_exists(Matching *matching, const Word *boxes, const Word *frozen);
