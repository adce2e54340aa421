/* A stretch of a game's moves, and the boards at its ends. */
#pragma once

#include "play/session/session.h"

typedef struct {
    int first, end; /* letters[first .. end) */
} MoveRange;

/* The board after so many of the letters, or after as many as are legal. The caller frees it. */
char *excerpt_board(const SokLevel *level, const char *letters, int moves);

char *excerpt_moves(const char *letters, MoveRange range);

/* The moves of a range under the board on which they begin, as a level for another program. Both
 * lie as in the pack, however the view is turned. A reverse game can only be taken whole. */
Entry excerpt_entry(const Session *session, const char *game, MoveRange range, bool solves);
