/* The end of every line that has been tried, and every bookmark: to go to, name or delete. */
#pragma once

#include "play/lines/spoiler_policy.h"
#include "ui/shell/app.h"

void variations_screen_open(App *app, const Route *route);
