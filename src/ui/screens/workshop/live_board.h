/* A small level, drawn in the skin that the choices would make. */
#pragma once

#include "ui/screens/workshop/workbench.h"

void live_board_draw(const Workbench *bench, App *app, Rect area);
