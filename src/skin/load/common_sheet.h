/* The Common Sokoban Skin Format: every sprite in one image, four tiles wide. */
#pragma once

#include "image/sheet_grid.h"
#include "skin/load/skin.h"

/* Its raw pixels if it is such a sheet, by its size and by what is drawn where, or else NULL. One
 * that is named common-sheet and has square tiles is taken at its word. */
SDL_Surface *sheet_decode(const char *name, Slice bytes, Error *error);
bool sheet_check_file(const char *name, Slice bytes, Error *error); /* whether that would succeed */

enum { LARGEST_PIXEL_ART = 32 }; /* tiles up to this size keep hard edges */

SheetGrid sheet_tiles(const SDL_Surface *sheet);

/* Fills in the sprites that the sheet has, and tells the skin how they should move and scale. */
void sheet_cut(SDL_Surface *sheet, Picture sprites[SPRITE_COUNT], Skin *skin);
