/* The line under the drawing: what is missing, or else what the solver makes of the level. */
#pragma once

#include "ui/shell/app.h"

typedef struct {
    Task *task; /* NULL if the level cannot be played */
    bool seen, taken;
} Check;

void check_start(Check *check, Tasks *tasks, const Entry *entry);
bool check_has_news(Check *check); /* true once, when the solver has finished */
const Entry *check_take_solutions(Check *check, bool wanted); /* likewise once; else NULL */
bool check_is_lost(const Check *check);
void check_draw(App *app, const Check *check, const char *board, bool has_gap, Rect footer);
