/* One skin's own files, before anything is taken from its base: a folder, a zip or a sheet. */
#pragma once

#include "formats/archive.h"
#include "render/skin.h"

typedef struct {
    char *path, *name, *author, *licence, *base;
    Members files;
    int scaling, walls;            /* -1 where skin.ini is silent */
    SDL_Color colors[COLOR_COUNT]; /* transparent where it is silent */
    bool is_sheet, set_aside;
} SkinLayer;

/* Adds the layer's problems, and its files to be watched, to skin. */
bool skin_layer_open(SkinLayer *layer, const char *path, Skin *skin, Error *error);
void skin_layer_set_aside(SkinLayer *layer); /* frees its files until it is applied */
void skin_layer_apply(SkinLayer *layer, Skin *skin, const Skin *last_good);
void skin_layer_close(SkinLayer *layer);

bool skin_is_image_name(const char *name);
