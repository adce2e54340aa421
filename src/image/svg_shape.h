/* The shape of an SVG, found without drawing it. */
#pragma once

#include <SDL.h>

/* The size that picture_rasterise_svg() would give it. Empty if that would fail. */
SDL_Rect svg_shape(const char *svg, int longest_side);
