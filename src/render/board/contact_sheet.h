/* A pack as one picture: its name, and its levels in rows with their titles. */
#pragma once

#include "formats/model/collection.h"
#include "render/board/tiles.h"
#include "render/canvas/fonts.h"

enum { CONTACT_SHEET_LEVELS = 200 }; /* it shows no more */

SDL_Surface *contact_sheet_draw(const Collection *pack, Tiles *tiles, Fonts *fonts);
