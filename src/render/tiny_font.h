/* Capitals of 3 × 5 dots, so that a machine with no font can be told so and still play. */
#pragma once

#include "render/pixels.h"

/* Returns the width. Draws in white on line, unless that is NULL. */
int tiny_font_lay_out(const char *text, int pixels, SDL_Surface *line);
