/* No one search wins everywhere, so several take short turns. Further threads run other mixes. */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

/* Looks for any solution. The steps of all threads are added to the budget's. */
SolveStatus portfolio_search(const Maze *maze, int threads, Budget *budget, Pushes *solution);
