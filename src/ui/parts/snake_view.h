/* Snake on screen. */
#pragma once

#include "ui/parts/arcade_game.h"

extern const ArcadeGame snake_game;
