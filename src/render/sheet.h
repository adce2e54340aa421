/* The Common Sokoban Skin Format: every sprite in one image, four tiles wide. */
#pragma once

#include "render/skin.h"

bool sheet_check(Slice bytes, Error *error);

/* Fills in the sprites that the sheet has, and tells the skin how they should move and scale. */
void sheet_cut(Slice bytes, Picture sprites[SPRITE_COUNT], Skin *skin);
