/* The first screen, which is always at the bottom of the stack. */
#pragma once

#include "ui/shell/app.h"

void title_open(App *app);
