/* For each cell, the cells whose boxes lose their last way to a target while a box stands on it.
 * Here b is a blocker, since a cannot come through the door until b has moved:
 *
 *     ##########
 *     #   #    #
 *     # a  b ..#
 *     #   #    #
 *     ##########
 */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

/* A set of cells for each cell; NULL on a huge level. */
Word *blockers_new(const Maze *maze, Budget *budget);
