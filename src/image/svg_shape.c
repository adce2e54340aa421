#include "image/svg_shape.h"

#include "base/text.h"

#include <SDL_image.h>

static SDL_Rect drawn_shape(const char *svg, int longest_side)
{
    SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)strlen(svg));
    SDL_Surface *trial = IMG_LoadSizedSVG_RW(stream, longest_side, longest_side);
    SDL_RWclose(stream);
    if (!trial)
        return (SDL_Rect){0};
    /* Rounding can add a row or a column. */
    SDL_Rect shape = {.w = MIN(trial->w, longest_side), .h = MIN(trial->h, longest_side)};
    SDL_FreeSurface(trial);
    return shape;
}

/* Most give their size in the opening tag. To try that alone spares reading every path of every
 * picture of a skin. */
SDL_Rect svg_shape(const char *svg, int longest_side)
{
    const char *root = strstr(svg, "<svg"), *end = root ? strchr(root, '>') : NULL;
    if (!end)
        return (SDL_Rect){0};
    char *opening = string_format("%.*s></svg>", (int)(end - svg), svg);
    SDL_Rect shape = drawn_shape(opening, longest_side);
    free(opening);
    return SDL_RectEmpty(&shape) ? drawn_shape(svg, longest_side) : shape;
}
