/* A small picture of a board. */
#pragma once

#include "ui/shell/app.h"

void thumbnail_draw(App *app, Rect rect, const char *board);
