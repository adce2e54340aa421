/* A small level, drawn in the skin that the choices would make. */
#pragma once

#include "ui/screens/workshop/workbench.h"

/* A zeroed one is ready. It borrows the draft, and must be freed before that is. */
typedef struct {
    Tiles *tiles;
} LiveBoard;

void live_board_draw(LiveBoard *board, const Workbench *bench, App *app, Rect area);
void live_board_free(LiveBoard *board); /* leaves it ready */
