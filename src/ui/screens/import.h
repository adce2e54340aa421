/* Asking whose a file's solutions are, and taking them in on another thread. */
#pragma once

#include "ui/shell/app.h"

void import_open(App *app, const char *path);
