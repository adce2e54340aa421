/* Boxes that can never move again, as far as a solution goes. */
#pragma once

#include "solver/maze.h"

/* Whether the box on cell is frozen, and it or one that holds it is off its goal. `walls` is
 * scratch, and is empty before and after. */
bool freeze_is_fatal(const Maze *maze, const Word *boxes, Word *walls, int cell);

/* All the boxes that can never be pushed, or going backward, pulled. */
void freeze_find(const Maze *maze, Way way, const Word *boxes, Word *frozen);
