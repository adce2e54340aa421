/* The coach on the board. */
#pragma once

#include "play/coach/coach.h"
#include "ui/board/board_view.h"

/* The cells that it speaks of, the chief one first. They are the same for every step of a hint. */
Ints hint_marks_cells(const Coach *coach);

bool hint_marks_number_goals(const Guidance *guidance); /* with its idea */
void hint_marks_draw(App *app, const Coach *coach, const BoardView *view);
void hint_marks_places(App *app, const BoardView *view,
                       const Explanation *loss); /* its room and goals */
