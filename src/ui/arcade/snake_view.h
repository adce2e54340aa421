/* Snake on screen. */
#pragma once

#include "ui/arcade/arcade_game.h"

extern const ArcadeGame snake_game;
