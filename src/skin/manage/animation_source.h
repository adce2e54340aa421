/* Finding the file that an animation was cut from, for one that a plain strip cannot hold. */
#pragma once

#include "skin/load/skin_layer.h"

typedef struct {
    char *name;
    Text bytes;
    const SDL_Rect *part;       /* NULL for the whole picture */
    const AnimationLine *strip; /* or NULL; the layer owns these two */
} AnimationSource;

/* Each candidate is cut again, so the answer does not hang on the rules of which file wins. */
bool animation_source_find(SkinLayer *layer, Sprite sprite, const Animation *animation,
                           AnimationSource *source);
void animation_source_free(AnimationSource *source);
