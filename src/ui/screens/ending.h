/* The end of the campaign: the stars gathered, and where to go on. */
#pragma once

#include "ui/shell/app.h"

void ending_open(App *app, const Route *route);
