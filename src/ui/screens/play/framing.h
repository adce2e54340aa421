/* Keeps the cells that a banner speaks of in sight. */
#pragma once

#include "ui/board/board_view.h"

/* A board that is wholly in view stays so. On a larger one, the camera turns to the cell, which may
 * be SOK_NO_CELL, until the player next moves. */
void framing_keep_in_sight(const App *app, BoardView *view, Rect area, int cell);
