/* A pack's name, author and description. */
#pragma once

#include "ui/shell/app.h"

void pack_details_open(App *app, const Pack *pack);
