/* Recent levels, games in progress and favourites, across all packs. */
#pragma once

#include "ui/shell/app.h"

void my_games_open(App *app, Task *const *indexing); /* the screen under it owns the task */
