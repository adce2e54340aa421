/* What is worked out once, before any search: the maze and its tables. */
#pragma once

#include "solver/board/maze.h"

Maze *maze_new(const SokPosition *position, bool pushed);
void maze_free(Maze *maze);
