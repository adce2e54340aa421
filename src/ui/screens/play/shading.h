/* What is marked on the board about the position itself. */
#pragma once

#include "ui/board/board_view.h"

void shading_dead_cells(App *app, const Session *session, const BoardView *view);
/* Backward, these are the goals. */
void shading_starting_cells(App *app, const Session *session, const BoardView *view);
void shading_culprits(App *app, const Session *session, const BoardView *view);

/* Dims the whole screen, but for the player and these cells, which it frees. */
void shading_spotlight(App *app, const BoardView *view, Ints cells);
