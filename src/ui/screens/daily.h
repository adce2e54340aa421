/* The calendar of daily puzzles, with the streak and a result to copy. */
#pragma once

#include "ui/shell/app.h"

void daily_open(App *app);
