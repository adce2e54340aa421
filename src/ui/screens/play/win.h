/* The panel that rises after a win. The board makes room for it, and stays in view. */
#pragma once

#include "ui/shell/app.h"

typedef struct {
    double since; /* when it began to rise; 0 while it is away */
    bool looked_ahead;
    Pack *next_chapter; /* after the last level of a chapter */
} WinPanel;

/* It waits for the board to come to rest. */
void win_tick(App *app, WinPanel *win, const Session *session, bool at_rest);

/* It takes the place of a footer of the given height. */
void win_panel(App *app, const WinPanel *win, const Session *session, double footer_height,
               Rect *screen);
