/* A small round picture of the goal, which the player wears while he stands on one. */
#pragma once

#include "image/pixels.h"

/* A cell that is empty but for the pin, in its bottom right corner. */
SDL_Surface *goal_pin(SDL_Surface *floor_with_goal);
