/* Putting packs into the player's folder. One that is there already is used again. */
#pragma once

#include "edit/pack_folder.h"
#include "profile/library/library.h"

/* The packs of one file, stored one at a time so that the window can show how far it is. */
typedef struct {
    Collections packs;
    PackFolder folder;
    PackArray stored;
    Strings refusals; /* why each of the others was left out */
} PackInstall;

bool pack_install_begin(PackInstall *install, const char *path,
                        Error *error); /* free it either way */
/* A pack that has no playable level, or cannot be written, is left out, and stops no other. */
void pack_install_store_next(PackInstall *install, Library *library);
bool pack_install_is_done(const PackInstall *install);
bool pack_install_is_whole(const PackInstall *install, Error *error); /* nothing was left out */
void pack_install_free(PackInstall *install);

/* All at once. Each returns the first pack. */
Pack *pack_install_file(Library *library, const char *path, Error *error);
Pack *pack_install_pasted(Library *library, Collection *pasted, int *index,
                          Error *error); /* takes it */
