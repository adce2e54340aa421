/* Choosing the library's order and filters. */
#pragma once

#include "ui/screens/levels/level_filter.h"
#include "ui/shell/app.h"

void sorting_open(App *app, LevelFilter *filter); /* borrowed from the screen under it */
