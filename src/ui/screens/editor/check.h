/* The line under the drawing: what is missing, or else what the solver makes of the level. */
#pragma once

#include "ui/shell/app.h"

typedef struct {
    Task *task; /* NULL if the level cannot be played */
    bool seen;
} Check;

void check_start(Check *check, Tasks *tasks, const Entry *entry);
bool check_has_news(Check *check); /* true once, when the solver has finished */
void check_draw(App *app, const Check *check, const char *board, bool has_gap, Rect footer);
