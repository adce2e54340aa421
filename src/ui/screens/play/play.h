/* The play screen: getting into it, and what the keys do there. */
#pragma once

#include "ui/shell/app.h"

/* These return false, and tell the player why, if there is nothing to play. */
bool play_open(App *app, Pack *pack, int index);
bool play_resume(App *app, Pack *pack); /* NULL: in whichever pack he last played */

void play_trial(App *app, const Route *route); /* from the editor; nothing of it is kept */
