/* Copies the level and its moves; or, for a daily puzzle that is won, a result that gives no move
 * away. */
#pragma once

#include "ui/shell/app.h"

void share_copy(App *app, const Session *session);
