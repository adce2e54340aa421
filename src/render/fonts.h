/* Text as pixels. The system offers the main font, and another for each character that it lacks.
 * Where it has none, the fonts that ship beside the data are used. */
#pragma once

#include "base/text.h"
#include "render/pixels.h"

typedef struct Fonts Fonts;

typedef struct {
    int pixels;
    bool bold;
} Face;

Fonts *fonts_new(Slice own_font); /* copies the bytes of a font to prefer; they may be empty */
void fonts_free(Fonts *fonts);

/* False if not even the shipped font could be opened, and text is blank. */
bool fonts_are_real(const Fonts *fonts);

int fonts_measure(Fonts *fonts, Face face, const char *text);

/* White on transparent. Whatever the text, the middle of a capital is the surface's middle. */
SDL_Surface *fonts_draw(Fonts *fonts, Face face, const char *text);
