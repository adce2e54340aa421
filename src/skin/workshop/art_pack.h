/* A modder's art where it lies: one picture, or a folder or zip of them. It is only ever read. */
#pragma once

#include "skin/load/skin_files.h"

/* Names are within the pack, with "/" after each folder, in natural order. */
typedef struct {
    char *path;       /* absolute */
    char *title;      /* the name of the folder or file, without its extension */
    Strings pictures; /* at least one */
    Strings extras;   /* what else belongs in a skin: texts, sounds, fonts, skin.ini */
    const char *ini;  /* skin.ini as the extras spell it, or NULL */
    SkinFiles *files;
} ArtPack;

ArtPack *art_pack_open(const char *path, Error *error); /* decodes nothing */
void art_pack_free(ArtPack *pack);

int art_pack_find(const ArtPack *pack, const char *name); /* among the pictures, or -1 */
bool art_pack_read(const ArtPack *pack, const char *name, Text *bytes, Error *error);

/* With PICTURE_LIMIT it keeps its full size, so that rectangles count its own pixels. A GIF gives
 * its first frame. */
bool art_pack_decode(const ArtPack *pack, const char *name, int largest_side, Picture *picture,
                     Error *error);
