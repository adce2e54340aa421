/* What floats above the board: the level's name, the counts against par, and a few buttons. */
#pragma once

#include "play/coach/coach.h"
#include "profile/progress/par.h"
#include "ui/shell/app.h"

void top_bar(App *app, const Session *session, const Coach *coach, Par par, Rect place);
