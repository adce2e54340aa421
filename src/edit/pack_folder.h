/* The player's folder of packs, listed once, so that adding many packs takes linear time. */
#pragma once

#include "formats/read.h"

typedef struct PackFolder PackFolder;

PackFolder *pack_folder_open(const Collections *coming); /* the packs that will be stored */
void pack_folder_free(PackFolder *destination);

/* Stores the pack under its title, unless a file holds it already. The caller frees the path. */
char *pack_folder_store(PackFolder *destination, const Collection *pack, Error *error);
