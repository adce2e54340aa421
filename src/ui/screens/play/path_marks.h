/* Marks that tell of movement on a board: a push, a box's journey, a door. */
#pragma once

#include "ui/board/board_view.h"

void path_marks_faint_box(App *app, const BoardView *view, int cell); /* where one would land */
void path_marks_push(App *app, const BoardView *view, int box, SokDirection way, ColorName color);
void path_marks_journey(App *app, const BoardView *view, const Ints *cells); /* an arrow a push */
void path_marks_door(App *app, const BoardView *view, int cell);
