/* The level and its moves, to and from other programs. */
#pragma once

#include "ui/shell/app.h"

void share_copy(App *app, const Session *session);
bool share_paste_moves(App *app, Session *session); /* false if it holds something else */
