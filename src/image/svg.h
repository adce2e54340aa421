/* Drawing an SVG. */
#pragma once

#include "image/pixels.h"

/* In its own shape, with `size` as its longer side. NULL if it has no size, or is NULL. */
SDL_Surface *svg_draw(const char *svg, int size);
SDL_Rect svg_shape(const char *svg, int size); /* the size that would have, or an empty one */
/* What drawing it leaves out, as in "<text>, <filter>". NULL if nothing; the caller frees it. */
char *svg_undrawn(const char *svg);
