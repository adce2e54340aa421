/* Depth for any wall texture: a front face, bevelled edges where the wall ends, and the shadow that
 * it casts. So one seamless picture is enough to make joined walls. */
#pragma once

#include "image/pixels.h"

/* A set of the eight cells round a cell. */
static inline int around(int dx, int dy)
{
    return 1 << ((dy + 1) * 3 + dx + 1);
}

void raised_wall_draw(SDL_Surface *wall, int walls_around, bool smooth);
void raised_wall_shadow(SDL_Surface *ground, int walls_around, bool smooth);
