/* Changing the keys. A clash is allowed, and shown, so that two keys can be swapped. */
#pragma once

#include "ui/shell/app.h"

void keys_open(App *app, const Route *route);
