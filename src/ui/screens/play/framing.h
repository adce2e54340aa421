/* Keeps the cells that a banner speaks of in sight. */
#pragma once

#include "ui/parts/board_view.h"

/* Returns the area for the board: all of it, unless the card would reach past the board's margin.
 * A board that is wholly in view stays so. On a larger one, the camera turns to the cell, which may
 * be SOK_NO_CELL, until the player next moves. */
Rect framing_above(const App *app, BoardView *view, Rect area, Rect card, int cell);
