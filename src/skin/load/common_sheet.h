/* The Common Sokoban Skin Format: every sprite in one image, four tiles wide. */
#pragma once

#include "image/sheet_grid.h"
#include "skin/load/skin.h"

/* Whether it is such a sheet, by its size and by what is drawn where. */
bool sheet_check(Slice bytes, Error *error);
/* The same, but one that is named common-sheet and has square tiles is taken at its word. */
bool sheet_check_file(const char *name, Slice bytes, Error *error);

SheetGrid sheet_tiles(const SDL_Surface *sheet);

/* Fills in the sprites that the sheet has, and tells the skin how they should move and scale. */
void sheet_cut(Slice bytes, Picture sprites[SPRITE_COUNT], Skin *skin);
