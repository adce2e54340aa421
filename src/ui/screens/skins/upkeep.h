/* What the gallery can do to a skin, other than use it. */
#pragma once

#include "ui/shell/app.h"

void upkeep_make_own(App *app); /* from the skin in use */

void upkeep_open(App *app, const char *id, const char *name);          /* a menu of the rest */
void upkeep_ask_to_delete(App *app, const char *id, const char *name); /* from that menu */
