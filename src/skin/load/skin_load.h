/* A skin is read in layers, from the warehouse up through each skin that it is based on, so that
 * whatever it lacks is still there. */
#pragma once

#include "skin/load/skin_layer.h"

/* NULL only if there is no such skin or it cannot be opened; the default always loads. A broken
 * sprite is a problem, and is taken from `last_good` if that is not NULL. */
Skin *skin_load(const char *id, const Skin *last_good, Error *error);

/* A picture, folder or zip, as it would be if `ini` were the text of its skin.ini. */
Skin *skin_load_draft(const char *source, const char *ini, Error *error);

/* Also goes through its subfolders, and remarks on the files that are not used. */
Skin *skin_load_with_remarks(const char *id, Error *error);

/* Lays one of the shipped outfits, which are skins that hold only the keeper, over the skin. */
void skin_dress(Skin *skin, const char *outfit);

enum { LAYER_LIMIT = 16 };

/* Opens the skin with that id, then each that it is based on, down to the default, and returns how
 * many. A large one has its files closed again, and must be reopened before they are read. */
int skin_open_layers(Skin *skin, const char *draft_ini, SkinLayer layers[LAYER_LIMIT],
                     Error *error);
bool skin_reopen_layer(SkinLayer *layer, Skin *skin, Error *error);
