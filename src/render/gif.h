/* What a GIF would cost to decode, found without decoding it. */
#pragma once

#include "base/text.h"

typedef struct {
    int width, height; /* that hold every frame */
    int frames;        /* 0 if it is not a GIF, or is cut short */
} GifOutline;

GifOutline gif_outline(Slice bytes);
