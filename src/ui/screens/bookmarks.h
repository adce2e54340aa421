/* Named positions in a level, to come back to. */
#pragma once

#include "ui/shell/app.h"

void bookmarks_open(App *app, const Route *route);
