/* Small controls that the screens of a level in play share. */
#pragma once

#include "ui/shell/app.h"

void backplate_draw(App *app, Rect rect); /* the calm ground under what floats over a backdrop */

void progress_bar_tick(App *app); /* from a tick: it asks for ten frames a second */

/* Cuts a panel off the bottom, and returns the row for its controls. */
Rect footer_cut(App *app, Rect *screen, double height, double widest);

Label caption_with_key(const App *app, const char *text, Action action); /* "Review (V)" */
