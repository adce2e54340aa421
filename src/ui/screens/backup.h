/* Backing the profile up and restoring it, on another thread. */
#pragma once

#include "ui/shell/app.h"

void backup_open(App *app, const char *path);
void backup_open_restore(App *app, const char *path);
