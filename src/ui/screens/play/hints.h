/* The coach as the player sees it: the banner, the marks and the light. */
#pragma once

#include "play/coach.h"
#include "ui/parts/board_view.h"

void hints_banner(App *app, const Coach *coach, Rect card);
void hints_draw(App *app, const Coach *coach, const BoardView *view);
void hints_light(App *app, const Coach *coach, const Session *session, Rect place);
