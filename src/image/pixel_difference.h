/* How unlike two pixels look. */
#pragma once

#include "base/array.h"
#include "image/pixels.h"

/* From 0 to 255. Two transparent pixels are alike, whatever their colours. */
static inline int pixel_difference(Pixel a, Pixel b)
{
    int red = abs(a.r * a.a - b.r * b.a), green = abs(a.g * a.a - b.g * b.a);
    int blue = abs(a.b * a.a - b.b * b.a);
    return MAX(MAX(red, MAX(green, blue)) / SDL_ALPHA_OPAQUE, abs(a.a - b.a));
}
