/* Finding the file that a film was cut from, for one that a plain strip cannot hold. */
#pragma once

#include "render/skin_layer.h"

typedef struct {
    char *name;
    Text bytes;
    const SDL_Rect *part;       /* NULL for the whole picture */
    const AnimationLine *strip; /* or NULL; the layer owns these two */
} FilmSource;

/* Each candidate is cut again, so the answer does not hang on the rules of which file wins. */
bool film_source_find(SkinLayer *layer, Sprite sprite, const Film *film, FilmSource *source);
void film_source_free(FilmSource *source);
