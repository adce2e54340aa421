/* Which boxes and goals cannot be matched, with the frozen boxes as walls. */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

/* The goals that any of the boxes could reach alone. A frozen box keeps its own. */
void shortage_goals_in_reach(const Maze *maze, const Word *boxes, Word *goals, Budget *budget);

/* Finds goals that fewer boxes can reach than they need, at the start of the maze. `boxes` gets
 * those few, and the frozen ones that keep the rest away. */
bool shortage_find(const Maze *maze, Word *boxes, Word *goals, Budget *budget);
