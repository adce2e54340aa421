#include "render/board/goal_pin.h"

#include <math.h>

static const double pin_share = 0.44, rim_share = 0.06;

/* How much of a pixel lies in a circle, when its middle is that far inside. */
static Uint8 coverage(double depth)
{
    return (Uint8)(SDL_ALPHA_OPAQUE * CLAMP(depth + 0.5, 0, 1));
}

SDL_Surface *goal_pin(SDL_Surface *floor_with_goal)
{
    int size = floor_with_goal->w, side = (int)ceil(size * pin_share);
    SDL_Surface *small = pixels_scale(floor_with_goal, side, side, true);
    SDL_Surface *cell = pixels_new(size, size);
    double radius = side / 2.0, rim = fmax(side * rim_share, 1);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            double depth = radius - hypot(x + 0.5 - radius, y + 0.5 - radius);
            Pixel *pixel = pixel_at(cell, size - side + x, size - side + y);
            Pixel outline = {.r = 40, .g = 32, .b = 40, .a = coverage(rim - depth)};
            *pixel = pixel_over(outline, *pixel_at(small, x, y));
            pixel->a = MIN(pixel->a, coverage(depth));
        }
    }
    SDL_FreeSurface(small);
    return cell;
}
