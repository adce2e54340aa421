/* What a picture is, by its shape and content: a Common sheet, a strip of frames, or neither. */
#pragma once

#include "skin/load/skin.h"

bool sheet_content_fits(SDL_Surface *raw, int tile_width, int tile_height);

/* How many frames a picture has side by side, if it is plainly a strip of them; or 0. */
int strip_guess(Sprite role, SDL_Rect picture);
