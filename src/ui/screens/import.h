/* Taking in a file's games on another thread, and asking whose they are if it does not say. */
#pragma once

#include "ui/shell/app.h"

void import_open(App *app, const char *path);
