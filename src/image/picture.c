#include "image/picture.h"

#include "base/files.h"
#include "image/svg.h"
#include "image/svg_shape.h"

#include <SDL_image.h>

enum { TRIAL_SIZE = 8, SVG_LIMIT = 4 << 20 };

SDL_Surface *picture_rasterise_svg(const char *svg, int size)
{
    if (!svg)
        return NULL;
    SDL_Surface *surface = svg_draw(svg, size);
    /* Rounding can add a last row or column that holds nothing. */
    if (surface && MAX(surface->w, surface->h) > size) {
        SDL_Surface *whole = surface;
        surface =
            pixels_crop(whole, (SDL_Rect){.w = MIN(whole->w, size), .h = MIN(whole->h, size)});
        SDL_FreeSurface(whole);
    }
    return surface;
}

bool picture_decode_raw(Slice bytes, Picture *picture, Error *error)
{
    *picture = (Picture){0};
    if (bitmap_is_too_large(bytes))
        return error_set(error, _("the image is past the limit of %d × %d pixels"), PICTURE_LIMIT,
                         PICTURE_LIMIT);
    picture->pixels = bitmap_decode(bytes);
    if (!picture->pixels && bytes.length <= SVG_LIMIT) {
        char *svg = slice_copy(bytes);
        if (strstr(svg, "</svg") && svg_shape(svg, TRIAL_SIZE).w > 0)
            picture->svg = svg;
        else
            free(svg);
    }
    if (!picture_exists(picture))
        return error_set(error, _("it is not a whole PNG, SVG, BMP, JPEG or GIF image"));
    return true;
}

bool picture_decode(Slice bytes, Picture *picture, Error *error)
{
    if (!picture_decode_raw(bytes, picture, error))
        return false;
    SDL_Surface *raw = picture->pixels;
    if (raw)
        picture->pixels = pixels_shrink(raw, PICTURE_LARGEST_KEPT);
    SDL_FreeSurface(raw);
    return true;
}

Picture picture_copy(const Picture *picture)
{
    return (Picture){string_copy(picture->svg),
                     picture->pixels ? pixels_crop(picture->pixels, pixels_bounds(picture->pixels))
                                     : NULL};
}

void picture_free(Picture *picture)
{
    free(picture->svg);
    SDL_FreeSurface(picture->pixels);
    *picture = (Picture){0};
}

bool picture_exists(const Picture *picture)
{
    return picture->svg || picture->pixels;
}

SDL_Surface *picture_draw(const Picture *picture, int size, bool smooth, bool stretch)
{
    SDL_Surface *drawn = picture_rasterise_svg(picture->svg, size),
                *source = drawn ? drawn : picture->pixels;
    if (drawn && drawn->w == size && drawn->h == size)
        return drawn;
    SDL_Surface *square = pixels_new(size, size);
    if (!source)
        return square;
    int longest = MAX(source->w, source->h);
    SDL_Surface *scaled = pixels_scale(source, stretch ? size : size * source->w / longest,
                                       stretch ? size : size * source->h / longest, smooth);
    pixels_lay(square, scaled, pixels_bounds(scaled), (size - scaled->w) / 2,
               (size - scaled->h) / 2);
    SDL_FreeSurface(scaled);
    SDL_FreeSurface(drawn);
    return square;
}

SDL_Surface *picture_draw_tall(const Picture *picture, int width, int height, bool smooth)
{
    if (picture->pixels)
        return pixels_scale(picture->pixels, width, height, smooth);
    SDL_Surface *tall = pixels_new(width, height),
                *drawn = picture_rasterise_svg(picture->svg, height);
    if (drawn)
        pixels_lay(tall, drawn, pixels_bounds(drawn), (width - drawn->w) / 2, height - drawn->h);
    SDL_FreeSurface(drawn);
    return tall;
}

static size_t append_bytes(SDL_RWops *stream, const void *bytes, size_t size, size_t count)
{
    text_add_bytes(stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

bool picture_save_png(SDL_Surface *surface, const char *path, Error *error)
{
    Text png = {0};
    SDL_RWops stream = {.write = append_bytes, .hidden.unknown.data1 = &png};
    bool encoded = IMG_SavePNG_RW(surface, &stream, 0) == 0;
    if (!encoded)
        error_set(error, _("%s: cannot be written (%s)"), path, IMG_GetError());
    bool saved = encoded && file_write(path, (Slice){png.data, png.length}, error);
    text_free(&png);
    return saved;
}
