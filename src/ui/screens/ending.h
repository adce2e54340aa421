/* The end of the campaign: the keeper walks the island as dusk falls, and the credits follow. */
#pragma once

#include "ui/shell/app.h"

void ending_open(App *app, const Route *route);
