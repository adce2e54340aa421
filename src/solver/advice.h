/* The coach's two questions: how to win from here, and where the game went wrong. */
#pragma once

#include "core/level.h"
#include "solver/knowledge.h"
#include "solver/solver.h"

/* Like solve(), but with a moment spent on shortening the solution, so that it looks sensible. */
Answer advice_solve(const SokPosition *position, bool pushed, Limits limits);

bool advice_is_surely_lost(const SokPosition *start); /* by a search of a few milliseconds */

typedef struct {
    int moves;    /* before the push that left the last winnable position; -1 if none was found */
    bool certain; /* that push is proven to lose; with no position found, the level is unsolvable */
} Turning;

/* Searches a game whose end is lost, or else undecided. Its letters are legal, and pushes are
 * capitals, as in sok_game_history(). The limits hold for looking through the known solutions, and
 * again for each position tried. The solutions that it finds are added to those. */
Turning advice_find_turning(const SokLevel *level, const char *letters, bool lost,
                            KnownSolutions *known, Limits limits);

/* The same, but the limits hold for the whole of it. */
Turning advice_find_loss(const SokLevel *level, const char *letters, bool lost,
                         Knowledge *knowledge, Limits limits);
