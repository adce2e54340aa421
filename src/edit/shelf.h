/* The player's folder of packs, listed once, so that adding many packs takes linear time. */
#pragma once

#include "formats/read.h"

typedef struct Shelf Shelf;

Shelf *shelf_open(const Collections *coming); /* the packs that will be stored */
void shelf_free(Shelf *shelf);

/* Stores the pack under its title, unless a file holds it already. The caller frees the path. */
char *shelf_store(Shelf *shelf, const Collection *pack, Error *error);
