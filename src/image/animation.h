/* Pictures that are shown one after another. */
#pragma once

#include "image/picture.h"

typedef struct {
    Picture picture;
    int milliseconds;
} Frame;

typedef ARRAY(Frame) Animation; /* one frame if it is still */

Animation animation_still(Picture picture); /* takes the picture */
void animation_free(Animation *animation);
