/* Taking in a file's solutions, on another thread. */
#pragma once

#include "ui/shell/app.h"

void import_open(App *app, const char *path);
