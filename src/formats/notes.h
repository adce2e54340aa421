/* What stands between the boards of a text pack: keys, comments, saved games and plain notes. */
#pragma once

#include "formats/collection.h"
#include "formats/lines.h"

/* Both set `tiling` if a `Game:` line names one that Boxman does not play. */
void notes_read_header(Lines lines, Collection *collection, const char **tiling);
void notes_read_level(Lines lines, Entry *entry, const char **tiling);

/* Whether a line that could be moves or a word, such as "Dull", is moves for this level. */
bool notes_are_moves(Slice line, const Entry *entry);

void notes_add_line(Text *notes, Slice line);
