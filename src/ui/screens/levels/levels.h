/* Level select: the grid of a pack's levels. A chapter's stands in its world, beside the road to
 * the others; the library's has the list of all packs beside it. */
#pragma once

#include "ui/shell/app.h"

void levels_open(App *app, const Route *route); /* NULL: where Continue leads */
void levels_open_library(App *app);
