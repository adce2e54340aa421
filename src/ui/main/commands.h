/* What an action does when the screen has no meaning of its own for it. */
#pragma once

#include "ui/shell/app.h"

void commands_do(App *app, Action action);
void commands_open_path(App *app, const char *path); /* levels or a skin */
