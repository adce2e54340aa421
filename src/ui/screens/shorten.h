/* Shortening a solution: what to aim for, the gains as they come, and where the two part. */
#pragma once

#include "ui/shell/app.h"

void shorten_open(App *app, const Route *route);
