/* The calm ground under whatever floats over a world's backdrop. */
#pragma once

#include "ui/shell/app.h"

void backplate_draw(App *app, Rect rect);
