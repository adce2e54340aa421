/* The sprites that one skin has of its own: by skin.ini, by their files' names, or in a sheet. */
#pragma once

#include "render/reel.h"
#include "render/skin_files.h"
#include "render/skin_ini.h"

enum { BACKDROP_LARGEST_KEPT = 2560 };

typedef struct {
    Film films[SPRITE_COUNT][VARIANT_LIMIT]; /* empty where it has none */
    char *origins[SPRITE_COUNT];             /* of the first variants */
} OwnLooks;

bool skin_looks_reads(const char *name); /* by its extension */

/* A broken sprite is a problem, and is taken from `last_good` if that is not NULL. */
OwnLooks *skin_looks_read(SkinFiles *files, const SkinIni *ini, const Skin *last_good);
Cut skin_looks_cut(const SkinIni *ini, const SpriteLine *line); /* borrows the line's part */
void skin_looks_derive_box_on_goal(OwnLooks *own); /* if it has a box, and none on a goal */
void skin_looks_drop(OwnLooks *own, Sprite sprite);
void skin_looks_free(OwnLooks *own);

/* Whether the first is at times drawn in place of the second, as wall-across is for wall. */
bool skin_looks_hides(Sprite special, Sprite plain);
/* Moves them into the skin, in place of whatever of the base's would hide them. */
void skin_looks_lay(OwnLooks *own, Skin *skin);
