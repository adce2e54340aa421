/* No one search wins everywhere, so several take short turns (strategy.h lists them). They share
 * the deadlocks that they prove, and any two that go opposite ways may meet. Turns are counted in
 * steps and not in time, so one thread always finds the same solution. Further threads run other
 * mixes. */
#pragma once

#include "solver/search/clues.h"

/* Looks for any solution. The steps of all threads are added to the budget's. The clues may be
 * NULL; if not, a way to one of their winnable positions will do. */
SolveStatus portfolio_search(const Maze *maze, Clues *clues, int threads, Budget *budget,
                             Pushes *solution);
