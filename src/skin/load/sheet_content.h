/* Tells a sheet in the Common Skin Format from a tile sheet or a photograph of the same size. */
#pragma once

#include "image/pixels.h"

bool sheet_content_fits(SDL_Surface *raw, int tile_width, int tile_height);
