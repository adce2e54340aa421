/* The map of the campaign: the places along a road, which the keeper walks. */
#pragma once

#include "ui/shell/app.h"

void map_open(App *app, const Route *route); /* at that chapter; else where the player is */
