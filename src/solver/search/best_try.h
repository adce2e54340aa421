/* The best that can be done with boxes that are lost: as near to the goals as they get, and then
 * the push that jams them. */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

/* From the maze's player, with only these boxes on the board. */
Pushes best_try_find(const Maze *maze, const Word *boxes, Budget *budget);
