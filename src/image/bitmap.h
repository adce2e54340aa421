/* Decoding a PNG, BMP or JPEG, or a GIF's first frame. */
#pragma once

#include "base/text.h"
#include "image/pixels.h"

enum { BITMAP_LIMIT = 8192 }; /* the longest side that is read */

bool bitmap_is_too_large(Slice bytes);
/* Raw (see pixels.h), and upright. NULL if it is too large, cut short or in no such format. */
SDL_Surface *bitmap_decode(Slice bytes);
