/* The coach as the player sees it: the banner, the marks and the light. */
#pragma once

#include "play/coach.h"
#include "ui/parts/board_view.h"

bool hints_banner(App *app, Coach *coach, const Session *session,
                  Rect footer); /* false if it has nothing to say */
void hints_draw(App *app, const Coach *coach, const BoardView *view);
void hints_light(App *app, const Coach *coach, const Session *session, Rect place);
