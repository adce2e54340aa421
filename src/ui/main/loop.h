/* The one loop: input, then time, then a frame if anything has changed. */
#pragma once

#include "ui/shell/app.h"

void loop_turn(App *app, bool may_sleep);
void loop_input(App *app, Input input);
void loop_ready_top(App *app); /* refreshes the screen in front, and puts on its world */
void loop_draw(App *app);
