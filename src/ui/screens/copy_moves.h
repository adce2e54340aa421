/* Copying a game's moves, or a range of them, alone or with the board. */
#pragma once

#include "ui/shell/app.h"

void copy_moves_open(App *app, const Route *route);
