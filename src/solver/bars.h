/* For each cell, the cells whose boxes lose their last way to a target while a box stands on it. */
#pragma once

#include "solver/budget.h"
#include "solver/maze.h"

Word *bars_new(const Maze *maze, Way way, Budget *budget); /* NULL on a huge level */
