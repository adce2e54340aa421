/* No one search wins everywhere, so several take short turns. Further threads run other mixes. */
#pragma once

#include "solver/search/clues.h"

typedef struct {
    Clues *clues; /* may be NULL; if not, a way to one of their winnable positions will do */
    int threads;
    bool for_rating;
} PortfolioQuery;

/* Looks for any solution. The steps of all threads are added to the budget's. */
SolveStatus portfolio_search(const Maze *maze, PortfolioQuery query, Budget *budget,
                             Pushes *solution);
