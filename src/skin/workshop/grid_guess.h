/* A first guess at how a picture is cut into tiles, from its pixels and the name of its file. */
#pragma once

#include "image/pixels.h"
#include "image/sheet_grid.h"

/* Returns whether it looks like a sheet or a strip. The grid is a usable one either way. */
bool grid_guess(SDL_Surface *picture, const char *name, SheetGrid *grid);
