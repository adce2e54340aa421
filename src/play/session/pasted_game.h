/* What the clipboard means for the level that is being played. */
#pragma once

#include "play/session/session.h"

typedef enum {
    PASTED_SOMETHING_ELSE,
    PASTED_UNREADABLE_MOVES,
    PASTED_BARE_LEVEL, /* this puzzle, with no moves */
    PASTED_MOVES,
} PastedKind;

typedef struct {
    PastedKind kind;
    Error error;    /* why they are unreadable */
    char *game;     /* bare letters or a reverse game, which fit the board on screen */
    int start;      /* how many of them have been played already */
    char *solution; /* the forward letters, if it solves the level */
} PastedGame;

/* Takes moves alone, or under a board that is this puzzle, however it is decorated or turned. */
PastedGame pasted_game_read(const Session *session, const char *text);
void pasted_game_free(PastedGame *pasted);

/* Moves may be a whole game or the rest of this one. Gives the whole game of the reading that gets
 * further, and in `start` how many of its moves have been played already. */
char *pasted_moves_complete(const Session *session, const char *letters, int *start);

bool pasted_solution_find(const Session *session, const char *letters, Credit *credit); /* stored */

/* A saved game without counts or spaces: "udRR", or "[rr]LL" backward. NULL if unreadable. */
char *saved_game_in_bare_letters(const SokLevel *level, const char *notation, Error *error);
