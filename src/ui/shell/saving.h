/* The progress file as the player sees it: checking it, trying again while it is behind, and
 * saying so. */
#pragma once

#include "ui/shell/app.h"

void saving_start(App *app);
void saving_tick(App *app);
void saving_draw_mark(App *app); /* on every screen, for as long as work is unsaved */
void saving_end(App *app);
