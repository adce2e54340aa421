/* The one loop: input, then time, then a frame if anything has changed. */
#pragma once

#include "ui/shell/app.h"

void loop_turn(App *app, bool may_sleep);
void loop_input(App *app, Input input);
void loop_draw(App *app);
