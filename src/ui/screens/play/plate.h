/* The calm ground under whatever floats over a world's backdrop. */
#pragma once

#include "ui/shell/app.h"

void plate_draw(App *app, Rect rect);
