/* What stands between the boards of a text pack: keys, comments, saved games and plain notes. */
#pragma once

#include "formats/text/game_owner.h"

/* Whose notes these are by the layout, and the level on the other side of their gap. */
typedef struct {
    Collection *pack;
    GameOwner *own, *other;
} NotesPlace;

/* Both set `tiling` if a `Game:` line names one that Boxman does not play. The header has no level
 * of its own. */
void notes_read_header(Lines lines, NotesPlace place, const char **tiling);
void notes_read_level(Lines lines, NotesPlace place, const char **tiling);

/* Whether the first text of these lines is a solution of either level, and so no title. */
bool notes_open_with_solution(Lines lines, NotesPlace place);

/* Whether a line that could be moves or a word, such as "Dull", is moves for this level. */
bool notes_are_moves(Slice line, const Entry *entry);

void notes_add_line(Text *notes, Slice line);
