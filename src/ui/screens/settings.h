/* The settings, a row for each. */
#pragma once

#include "ui/shell/app.h"

void settings_open(App *app);
