/* What an export says of each saved game beyond its moves, as "Key: value" lines in its notes. */
#pragma once

#include "formats/collection.h"
#include "profile/update.h"

typedef enum { GAME_SOLUTION, GAME_IN_PROGRESS, GAME_LINE, GAME_BOOKMARK, GAME_KINDS } GameKind;

typedef struct {
    GameKind kind;
    char *name, *date; /* either may be NULL */
    Origin origin;     /* of a solution */
    Credit credit;
} GameNotes;

void game_notes_write(Text *out, const GameNotes *notes, const char *moves); /* the whole game */

/* A game from another program, or from version 1.0, is taken for a solution of the player's own.
 * The caller frees the name and the date. */
GameNotes game_notes_read(const SavedGame *game);
