/* A collection as the bytes of a file. Reading them gives back all that the format can hold. */
#pragma once

#include "formats/collection.h"

typedef enum {
    FORMAT_XSB, /* boards, titles, authors and notes */
    FORMAT_SOK, /* and saved games */
    FORMAT_SLC, /* boards, titles, authors and the pack's notes */
    FORMAT_MAP, /* boards */
} Format;

char *collection_write(const Collection *collection, Format format, bool run_length);
bool collection_save(const Collection *collection, const char *path, Error *error); /* as SOK */

/* Parts of a SOK file, to set into one that exists. */
void write_level(Text *out, const Entry *entry, const char *pack_author);
void write_rows(Text *out, const Entry *entry, bool run_length);
void write_game(Text *out, const SavedGame *game, bool run_length); /* after a blank line */
