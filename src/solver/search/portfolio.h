/* No one search wins everywhere, so several take short turns. Further threads run other mixes. */
#pragma once

#include "solver/search/leads.h"

/* Looks for any solution; with leads, which may be NULL, a way to one of their winnable positions
 * will do. The steps of all threads are added to the budget's. */
SolveStatus portfolio_search(const Maze *maze, Leads *leads, int threads, Budget *budget,
                             Pushes *solution);
