/* What an action does when the screen has no meaning of its own for it. */
#pragma once

#include "ui/shell/app.h"

void commands_do(App *app, Action action);
void commands_open_path(App *app, const char *path); /* levels or a skin */

/* Silent if it is NULL, or its file was UTF-8. */
void commands_tell_of_reading(App *app, const Collection *collection, bool guessed_encoding);
