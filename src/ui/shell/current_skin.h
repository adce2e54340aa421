/* The skin in use. A failure is told to the player, and leaves the old one. */
#pragma once

#include "ui/shell/app.h"

bool current_skin_use(App *app, const char *id);
bool current_skin_choose(App *app, const char *id); /* and remembers it */
void current_skin_watch(App *app);                  /* reloads it when its files change */
