/* The editor screen. */
#pragma once

#include "ui/shell/app.h"

void editor_open(App *app, const Route *route);
void editor_open_new(App *app, const Route *route); /* or NULLs */
void editor_screen_take_win(App *app, const Route *route);
