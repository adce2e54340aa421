/* The rules, then every action with the keys that it really has. */
#pragma once

#include "ui/shell/app.h"

void help_open(App *app);
