/* The menu in play. */
#pragma once

#include "ui/shell/app.h"

void pause_open(App *app);
