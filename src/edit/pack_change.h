/* Ordering, copying and deleting the levels of one of the player's packs. */
#pragma once

#include "profile/library/library.h"

typedef enum {
    CHANGE_EARLIER,
    CHANGE_LATER,
    CHANGE_DUPLICATE,
    CHANGE_DELETE,
    CHANGE_DELETE_PACK
} PackChange;

/* A pack begins as an empty file of that name. The caller frees the path; NULL with an error. */
char *pack_begin(const char *name, Error *error);

bool pack_rename_level(Pack *pack, int index, const char *title, Error *error);

/* Moves index along with its level. Nothing is done if the file has changed since it was loaded.
 * Either way the pack is left as its file now is. */
bool pack_change(Pack *pack, int *index, PackChange change, Error *error);

/* The level is added to the one before it leaves the other, so that a failure loses nothing. A pack
 * goes with its last level. */
bool pack_move_level(Pack *from, int index, Pack *to, Error *error);
