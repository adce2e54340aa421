/* Beans on screen. */
#pragma once

#include "ui/arcade/arcade_game.h"

extern const ArcadeGame beans_game;
