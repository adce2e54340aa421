/* Choosing endless play, and waiting for a level to be made. */
#pragma once

#include "ui/shell/app.h"

void endless_open(App *app); /* asks for the difficulty */
void endless_open_next(App *app, const Route *route);
