/* Endless play and the daily puzzle. Their levels are made in the background and added to packs in
 * the player's folder, so that they are kept, listed and resumed like any others. */
#pragma once

#include "ui/app.h"

void endless_open(App *app); /* asks for the difficulty */
void daily_open(App *app);

bool pack_is_endless(const Pack *pack);
/* Keeps one level ready beyond the one being played. `task` is the caller's, to drop. */
void endless_supply(App *app, Pack *pack, int index, Task **task);
void endless_wait(App *app, const Pack *pack); /* for the next level, and plays it */
