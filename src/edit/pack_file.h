/* Changing the levels of a text pack on disk, and leaving its other bytes as they are. Nothing is
 * written until the new bytes have been read back and found to hold the levels that were meant. */
#pragma once

#include "formats/model/collection.h"

typedef struct PackFile PackFile;

/* A file that is missing or blank is a pack with no levels yet, and takes the title. */
PackFile *pack_file_open(const char *path, const char *title, Error *error);
void pack_file_free(PackFile *file);
const Collection *pack_file_levels(const PackFile *file); /* as it was opened */

/* Each writes the file. Open it again for another change. */
bool pack_file_replace(const PackFile *file, int index, const Entry *entry, Error *error);
bool pack_file_append(const PackFile *file, const Entry *entries, int count, Error *error);
bool pack_file_swap_with_next(const PackFile *file, int index, Error *error);
bool pack_file_duplicate(const PackFile *file, int index, Error *error);
bool pack_file_remove_level(const PackFile *file, int index, Error *error); /* not the only one */
/* Takes the title, author and notes of `header`, which has no levels. */
bool pack_file_describe(const PackFile *file, const Collection *header, Error *error);

bool pack_file_create(const char *path, const Collection *levels, Error *error);
bool pack_file_delete(const char *path, Error *error);
