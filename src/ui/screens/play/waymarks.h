/* Marks that tell of movement on a board: a push, a box's journey, a door. */
#pragma once

#include "ui/parts/board_view.h"

void waymarks_faint_box(App *app, const BoardView *view, int cell); /* where one would land */
void waymarks_push(App *app, const BoardView *view, int box, SokDirection way, ColorName color);
void waymarks_journey(App *app, const BoardView *view, const Ints *cells); /* an arrow a push */
void waymarks_door(App *app, const BoardView *view, int cell);
