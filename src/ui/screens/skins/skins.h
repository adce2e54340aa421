/* The gallery of skins. */
#pragma once

#include "ui/shell/app.h"

void skins_open(App *app);
