/* Watching moves. A replay has a game of its own, so it can never count as solving. */
#pragma once

#include "ui/shell/app.h"

/* Shows letters, or a reverse game, from `start` on. If they stop being legal, says where. */
void replay_open(App *app, Session *session, const char *name, const char *letters, int start,
                 bool is_own);
