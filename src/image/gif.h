/* GIFs. SDL_image takes the first frame for the canvas, and lets one frame's transparency leak into
 * the next. So it is given one frame at a time, and they are laid over each other here. */
#pragma once

#include "image/picture.h"

typedef struct {
    int width, height; /* that hold every frame */
    int frames;        /* 0 if it is not a GIF, or is cut short */
} GifOutline;

GifOutline gif_outline(Slice bytes); /* decodes nothing, so it can tell what decoding would cost */
/* The first `count` frames, each as large as the canvas. If one is broken, none is returned. */
Animation gif_decode(Slice bytes, int count);
