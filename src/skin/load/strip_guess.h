/* Whether a picture is plainly the frames of an animation, side by side. */
#pragma once

#include "skin/load/skin.h"

int strip_guess(Sprite role, SDL_Rect picture); /* how many frames, or 0 */
