/* The editor screen. */
#pragma once

#include "ui/shell/app.h"

void editor_open(App *app, Pack *pack, int index);
void editor_open_new(App *app, const char *pack_path, const char *pack_title); /* or NULLs */
void editor_screen_take_win(App *app, const char *letters);
