/* Whether a game can still be won, by way of all that is known about its level. */
#pragma once

#include "solver/coach/knowledge.h"
#include "solver/query.h"

/* Decides the position at the end of the letters, which are as in sok_game_history(). What it finds
 * joins the knowledge: after WINNABILITY_WINNABLE known_solutions_follow() gives a way to win,
 * unless the game is won already, and after WINNABILITY_LOST knowledge_loss_in() gives boxes that
 * lose. */
Winnability verdict_find(const SokLevel *level, const char *letters, Knowledge *knowledge,
                         Limits limits);
