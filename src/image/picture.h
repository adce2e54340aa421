/* An image file that can be drawn at any size: SVG, PNG, BMP, JPEG, or a GIF's first frame. */
#pragma once

#include "base/error.h"
#include "image/bitmap.h"

/* The longest side that is read, and the longest that is kept: a larger image is shrunk at once. */
enum { PICTURE_LIMIT = BITMAP_LIMIT, PICTURE_LARGEST_KEPT = 512 };

/* Has one of the two, or neither if it is absent. */
typedef struct {
    char *svg;
    SDL_Surface *pixels;
} Picture;

bool picture_decode(Slice bytes, Picture *picture, Error *error);
/* Its pixels are whole and raw (see pixels.h), to be cut up; such a picture cannot be drawn. */
bool picture_decode_raw(Slice bytes, Picture *picture, Error *error);
/* An SVG as pixels in its own shape, with `size` as its longer side. NULL for none. */
SDL_Surface *picture_rasterise_svg(const char *svg, int size);
Picture picture_copy(const Picture *picture);
void picture_free(Picture *picture);
bool picture_exists(const Picture *picture);

/* A square. The picture is stretched to fill it, or else centred in its own shape. */
SDL_Surface *picture_draw(const Picture *picture, int size, bool smooth, bool stretch);
/* For a picture that has this shape, or very nearly. */
SDL_Surface *picture_draw_tall(const Picture *picture, int width, int height, bool smooth);

bool picture_save_png(SDL_Surface *surface, const char *path, Error *error);
