/* What full-window screens share: the bar at the top, and controls for actions and settings. */
#pragma once

#include "ui/shell/app.h"

Rect page_bar(App *app, Rect *screen); /* cuts it off the top; returns the room for its buttons */

/* With a Back button. Call it last, so that the button does not have the first focus. */
void page_title(App *app, Rect bar, const char *title);

/* Buttons that take their label and icon from the table of actions, and do the action. */
void action_button(App *app, Rect rect, Action action, int style);
bool key_button_from_right(App *app, Rect *row, Action action, Icon icon, const char *text,
                           int style);
void action_icon(App *app, Rect rect, Action action, int style);

void setting_chooser(App *app, Rect rect, Setting setting, const char *name,
                     const char *const *names);
