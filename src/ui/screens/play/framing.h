/* Keeps the cells that a banner speaks of in sight. */
#pragma once

#include "ui/parts/board_view.h"

/* The area for the board: all of it, unless the card would reach past the board's margin. */
Rect framing_above(Rect area, Rect card);

/* A board that is wholly in view stays so when a banner takes room from it. */
void framing_keep_whole(BoardView *view);

/* On a board larger than the view, turns the camera to the cell until the player next moves. */
void framing_look_at(const App *app, BoardView *view, int cell, Rect area);
