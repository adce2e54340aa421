/* Watching moves. A replay has a game of its own, so it can never count as solving. */
#pragma once

#include "ui/shell/app.h"

/* Shows the letters or the reverse game of a ROUTE_REPLAY. If they stop being legal, says where. */
void replay_open(App *app, const Route *route);
