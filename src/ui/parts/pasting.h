/* Pasting moves for the level that is being played. */
#pragma once

#include "ui/shell/app.h"

/* Shows them, or asks at once whether to store a new solution. False if the clipboard holds
 * something else. */
bool pasting_show(App *app, Session *session);
bool pasting_store(App *app, Session *session);

void pasting_ask_whose(App *app, Session *session, const char *solution); /* and stores it */
