/* Level select: the packs on the left, and the chosen pack's thumbnails on the right. */
#pragma once

#include "ui/shell/app.h"

void levels_open(App *app, Pack *pack, int index); /* NULL: where the player last was */
