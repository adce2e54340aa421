/* An image file, decoded once, from which any number of sprites are cut. */
#pragma once

#include "render/skin.h"

/* The frames of one sprite, and the pixels of all the frames of one skin. */
enum { FRAME_LIMIT = 256, MEGAPIXEL_LIMIT = 32, PIXEL_LIMIT = MEGAPIXEL_LIMIT << 20 };

typedef struct {
    Film frames; /* whole and raw; only a GIF has more than one */
} Reel;

typedef struct {
    const SDL_Rect *part;  /* NULL for the whole picture */
    int frames;            /* side by side in that part; 0 if it is no strip */
    int milliseconds;      /* of each of those */
    int gap;               /* pixels between two of them */
    SDL_Color transparent; /* the colour that is cut out, if its own alpha is set */
    int largest_side;      /* a larger frame is shrunk */
} Cut;

bool reel_decode(Slice bytes, Reel *reel, Error *error);
void reel_free(Reel *reel);

bool reel_has_part(const Reel *reel, SDL_Rect part, Error *error);
/* The reel must have the part. The film's pixels are taken off `pixels_left`. */
bool reel_cut(const Reel *reel, Cut cut, int64_t *pixels_left, Film *film, Error *error);

bool reel_too_many_frames(Error *error); /* returns false */
