/* The fonts that the system has installed. */
#pragma once

#include "render/canvas/font_file.h"

typedef struct SystemFonts SystemFonts;

SystemFonts *system_fonts_new(void);
void system_fonts_free(SystemFonts *fonts); /* accepts NULL */

/* Its path is NULL if the system has no font to offer for the character. */
FontFile system_fonts_match(SystemFonts *fonts, bool bold, uint32_t character);
