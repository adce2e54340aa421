/* A face in a file, and the faces that ship with the game. */
#pragma once

#include "base/text.h"

#include <SDL_ttf.h>

typedef struct {
    char *path; /* NULL for none */
    int index;
} FontFile;

TTF_Font *font_file_open(const FontFile *file, int pixels); /* NULL if it cannot be */
bool font_file_has(const FontFile *file, uint32_t character);

Strings font_files_shipped(void); /* their paths */
/* Of those, the first that has the character. */
FontFile font_file_choose(const Strings *shipped, uint32_t character);
