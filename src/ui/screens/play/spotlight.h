/* Dims the whole screen, but for the player and some cells of the board. */
#pragma once

#include "ui/parts/board_view.h"

void spotlight_draw(App *app, const BoardView *view, Ints cells); /* which it frees */
