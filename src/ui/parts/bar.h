/* What goes into bars and rows: counters, a name over a detail, and the banner under a board. */
#pragma once

#include "ui/shell/app.h"

Label label_counts(int moves, int pushes);
Label label_moves(int moves, int pushes, bool backward); /* backward, they are pulls */
void bar_counter(App *app, Rect *bar, double width, const char *name, const char *value);
void bar_names(App *app, Rect room, const char *name, const char *detail);

/* Returns the room for buttons and text. */
Rect bar_banner(App *app, Rect footer, Icon icon, ColorName color);
void bar_banner_text(App *app, Rect room, const char *text);
