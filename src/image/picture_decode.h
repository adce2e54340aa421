/* Decoding a PNG, SVG, BMP or JPEG, or a GIF's first frame. A failure leaves the picture absent. */
#pragma once

#include "image/picture.h"

bool picture_decode(Slice bytes, Picture *picture, Error *error);
/* Its pixels are whole and raw (see pixels.h), to be cut up; such a picture cannot be drawn. */
bool picture_decode_raw(Slice bytes, Picture *picture, Error *error);
