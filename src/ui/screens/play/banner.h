/* The card that speaks up between the board and the timeline, with buttons at its right. */
#pragma once

#include "ui/shell/app.h"

enum { BANNER_HEIGHT = 50 };

/* Returns the room for buttons and text. */
Rect banner_begin(App *app, Rect card, Icon icon, ColorName color);

/* These cut their place off the room, and ask for the action when they are pressed. */
void banner_button(App *app, Rect *room, Action action, const char *text, int style);
void banner_button_with_key(App *app, Rect *room, Action action, const char *text, int style);
void banner_close_button(App *app, Rect *room);

void banner_stuck(App *app, Rect card, const Session *session);
void banner_backward(App *app, Rect card, const Session *session, bool let_go);
void banner_cost_of_help(App *app, Rect card, const Session *session, Action help);
