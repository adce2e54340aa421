/* Where leaving a level leads: to the map, the calendar, the editor or the grid of levels. */
#pragma once

#include "ui/shell/app.h"

typedef struct {
    Action action;
    Icon icon;
    const char *name; /* translated */
} WayOut;

WayOut way_out_of(const Session *session);
