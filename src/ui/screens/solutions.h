/* The level's stored solutions, to watch or to shorten. */
#pragma once

#include "ui/shell/app.h"

void solutions_open(App *app, Session *session);
