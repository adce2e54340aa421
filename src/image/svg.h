/* Drawing an SVG. */
#pragma once

#include "image/pixels.h"

/* In its own shape, with about `size` as its longer side. NULL if it has no size. */
SDL_Surface *svg_draw(const char *svg, int size);
/* What drawing it leaves out, as in "<text>, <filter>". NULL if nothing; the caller frees it. */
char *svg_undrawn(const char *svg);
