/* The stars of the level in hand: which are held, which a win has added, and what help would cost.
 */
#pragma once

#include "play/session/session.h"
#include "profile/progress/par.h"

typedef enum { STAR_MISSING, STAR_KEPT, STAR_NEW } StarState;

StarState star_after_win(const Session *session, Par par, Award award);

/* The run has had help, and its next move will not begin a fresh one. */
bool run_is_helped(const Session *session);

/* The stars that this run could still add, and could not with help. */
int star_cost_of_help(const Session *session);
const char *star_cost_text(int stars);
