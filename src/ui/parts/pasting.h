/* Pasting moves for the level that is being played. */
#pragma once

#include "ui/shell/app.h"

typedef enum { PASTE_TO_WATCH, PASTE_TO_STORE } PastePurpose;

/* Shows them as a replay; but to store, a new solution is asked about at once. False if the
 * clipboard holds something else. */
bool pasting_take(App *app, Session *session, PastePurpose purpose);

void pasting_ask_whose(App *app, Session *session, const char *solution); /* and stores it */
