/* The player's folder of packs, listed once, so that adding many packs takes linear time. */
#pragma once

#include "base/hash_map.h"
#include "formats/read.h"

/* Two keys may collide, at the cost of a file read or a name skipped. */
typedef struct {
    Strings names;
    HashMap by_name; /* the names that are taken, with the last number tried for a copy of each */
    HashMap by_text; /* the place in names, from 1, of a file with that text */
} PackFolder;

PackFolder pack_folder_open(const Collections *coming); /* the packs that will be stored */
void pack_folder_free(PackFolder *folder);

/* Stores the pack under its title, unless a file holds it already. The caller frees the path. */
char *pack_folder_store(PackFolder *folder, const Collection *pack, Error *error);
