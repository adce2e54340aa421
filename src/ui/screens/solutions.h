/* The level's solutions, the player's and the pack's, and what can be done with each. */
#pragma once

#include "ui/shell/app.h"

void solutions_open(App *app, const Route *route);
