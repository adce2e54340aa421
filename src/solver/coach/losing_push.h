/* Where a game went wrong, and whether a level is plainly impossible. */
#pragma once

#include "core/level.h"
#include "solver/coach/knowledge.h"
#include "solver/solver.h"

bool start_is_surely_lost(const SokPosition *start); /* by a search of a few milliseconds */

typedef struct {
    int moves;    /* before the push that left the last winnable position; -1 if none was found */
    bool certain; /* that push is proven to lose; with no position found, the level is unsolvable */
} LosingPush;

/* Searches a game whose end is lost, or else undecided. Its letters are legal, and pushes are
 * capitals, as in sok_game_history(). The limits hold for the whole search, and what it finds
 * joins the knowledge. */
LosingPush losing_push_find(const SokLevel *level, const char *letters, bool lost,
                            Knowledge *knowledge, Limits limits);
