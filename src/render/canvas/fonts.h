/* Text as pixels. It is set in the skin's font, or in the typefaces that ship beside the data. The
 * system is asked only about a character that those lack. */
#pragma once

#include "base/text.h"
#include "image/pixels.h"

typedef struct Fonts Fonts;

typedef struct {
    int pixels;
    bool bold;
    bool display; /* the typeface for headings */
    bool tabular; /* all digits are as wide, so that a number keeps still as it counts */
} Face;

Fonts *fonts_new(Slice own_font); /* copies the bytes of a font to prefer; they may be empty */
void fonts_free(Fonts *fonts);
void fonts_close_idle(Fonts *fonts); /* the sizes that have not been used since the last call */
bool fonts_prefer(const Fonts *fonts, Slice own_font); /* whether they were made with it */

/* False if not even the shipped font could be opened, and text is blank. */
bool fonts_are_real(const Fonts *fonts);

int fonts_measure(Fonts *fonts, Face face, const char *text);

/* White on transparent. Whatever the text, the middle of a capital is the surface's middle. */
SDL_Surface *fonts_draw(Fonts *fonts, Face face, const char *text);
