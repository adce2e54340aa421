/* What shows for a moment at a cell. With reduced motion, none of it does. */
#pragma once

#include "ui/board/camera.h"

/* A zeroed one has not happened. */
typedef struct {
    int cell;
    double since;
} Moment;

/* `cell` is where the moment's cell lies on screen. */
void effect_ripple(App *app, Moment moment, Rect cell, ColorName color);
void effect_sparks(App *app, Moment moment, Rect cell, ColorName color, double reach_in_cells);
double effect_shake(App *app, Moment moment); /* how far to the side the board is thrown */
