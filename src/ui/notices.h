/* Sentences that appear over the game for a while and take no keys. A click dismisses one. */
#pragma once

#include "ui/app.h"

void notice(App *app, const char *text);
void notice_lasting(App *app, const char *text);
void notice_problem(App *app, const char *text); /* stays longer, and goes to standard error too */
void notice_problems(App *app, const Strings *texts);

void notices_draw(App *app);
void notices_expire(App *app);
bool notices_dismiss(App *app); /* the one under the mouse, if there is one */
void notices_free(App *app);
