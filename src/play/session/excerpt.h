/* A stretch of a game's moves, and the boards at its ends. */
#pragma once

#include "play/session/session.h"

typedef struct {
    int first, end; /* letters[first .. end) */
} MoveRange;

/* After so many of the letters, or after as many as are legal. The caller frees both. */
SokPosition excerpt_position(const SokPosition *start, const char *letters, int moves);
char *excerpt_board(const SokLevel *level, const char *letters, int moves);

int moves_in_common(const char *one, const char *other, int most); /* both have that many */
char *excerpt_moves(const char *letters, MoveRange range);

/* The moves of a range under the board on which they begin, as a level for another program. Both
 * lie as in the pack, however the view is turned. A reverse game can only be taken whole. */
Entry excerpt_entry(const Session *session, const char *game, MoveRange range, bool solves);
