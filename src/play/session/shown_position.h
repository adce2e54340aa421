/* A game's position as the player is shown it. */
#pragma once

#include "core/game.h"

/* A copy. Played backward, a box belongs where it starts, so those cells are its goals. */
SokPosition shown_position(const SokGame *game);
