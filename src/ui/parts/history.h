/* The actions that move through the history of a game. */
#pragma once

#include "core/game.h"
#include "ui/kit/actions.h"

bool history_travel(SokGame *game, Action action); /* false if it is not undo, redo or the like */
