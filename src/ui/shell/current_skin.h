/* The skin in use. A failure is told to the player, and leaves the old one. An id of NULL stands
 * for the worlds, of which each screen may ask for one. */
#pragma once

#include "ui/shell/app.h"

bool current_skin_use(App *app, const char *id);
bool current_skin_choose(App *app, const char *id);    /* and remembers it */
void current_skin_install(App *app, const char *path); /* and chooses it */
void current_skin_follow_screens(App *app);
void current_skin_tell_problems(App *app, const Skin *skin); /* the first few, and how many more */
void current_skin_reload(App *app);
void current_skin_watch(App *app); /* reloads it when its files change */
