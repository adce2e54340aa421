/* A pack as one picture: its name, and its levels in rows with their titles. */
#pragma once

#include "formats/collection.h"
#include "render/fonts.h"
#include "render/tiles.h"

enum { CONTACT_SHEET_LEVELS = 200 }; /* it shows no more */

SDL_Surface *contact_sheet_draw(const Collection *pack, Tiles *tiles, Fonts *fonts);
