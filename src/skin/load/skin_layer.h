/* One skin of a chain, before anything is taken from its base: a folder, a zip or a picture. */
#pragma once

#include "skin/load/skin_sprites.h"

typedef struct {
    char *path;
    SkinFiles files;
    SkinIni ini;
    bool is_draft; /* the workshop stands in for its skin.ini */
    bool is_copy;  /* of another skin's pictures, as "Make my own" writes it */
} SkinLayer;

/* Adds the layer's problems, and its files to be watched, to skin, which may be NULL. `draft_ini`
 * is NULL, or stands in for the text of its skin.ini. */
bool skin_layer_open(SkinLayer *layer, const char *path, const char *draft_ini, Skin *skin,
                     Error *error);
void skin_layer_close(SkinLayer *layer);

void skin_layer_apply(SkinLayer *layer, OwnSprites *own);
