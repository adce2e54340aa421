/* Writing XSB, which holds boards, titles, authors and notes, and SOK, which adds saved games. */
#pragma once

#include "formats/model/collection.h"

void xsb_write(const Collection *collection, bool run_length, Text *out);
void sok_file_write(const Collection *collection, bool run_length, Text *out);

/* Parts of a SOK file, to set into one that exists. */
void write_level(Text *out, const Entry *entry, const char *pack_author);
void write_rows(Text *out, const Entry *entry, bool run_length);
void write_board(Text *out, const Entry *entry, bool run_length);   /* marked, if it needs to be */
void write_game(Text *out, const SavedGame *game, bool run_length); /* after a blank line */
