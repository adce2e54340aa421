/* The card that opens a chapter: its name, its idea, and an example. */
#pragma once

#include "ui/shell/app.h"

void chapter_open(App *app, const Route *route);
