/* The player's own packs: adding, ordering, copying and deleting their levels. */
#pragma once

#include "ui/shell/app.h"

void packs_open(App *app, const Route *route); /* on that pack, if it is one */
