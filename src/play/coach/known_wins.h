/* The ways to win that a session has without any search. Both return whether one was new. */
#pragma once

#include "play/session/session.h"
#include "solver/coach/knowledge.h"

bool known_wins_add_stored(Knowledge *knowledge, const Session *session); /* pack's and player's */
bool known_wins_add_played(Knowledge *knowledge, const Session *session); /* of a won session */
