/* Move strings in LURD notation, and what they do to a level. */
#pragma once

#include "core/level.h"

enum { SOK_MOVES_LIMIT = 10000000 };

typedef enum { SOK_VERDICT_SOLVED, SOK_VERDICT_UNSOLVED, SOK_VERDICT_ILLEGAL } SokVerdict;

/* For an illegal string, the counts are those before the first illegal move. */
typedef struct {
    SokVerdict verdict;
    int moves, pushes;
} SokOutcome;

/* Bare letters, from a string that may be run-length coded, spaced and wrapped. `current`, if not
 * NULL, gets the number of moves before the `*` mark, or of all moves if there is none. */
char *sok_moves_parse(const char *notation, int *current, Error *error);

/* Plays bare letters from start, and sets the case of each by whether it pushed. */
SokOutcome sok_moves_replay(const SokPosition *start, char *letters);

static inline SokDirection sok_move_direction(char letter)
{
    static const uint8_t directions[UINT8_MAX + 1] = {
        ['l'] = SOK_LEFT, ['u'] = SOK_UP, ['r'] = SOK_RIGHT, ['d'] = SOK_DOWN,
        ['L'] = SOK_LEFT, ['U'] = SOK_UP, ['R'] = SOK_RIGHT, ['D'] = SOK_DOWN,
    };
    return (SokDirection)directions[(unsigned char)letter];
}

static inline char sok_move_letter(SokDirection direction, SokStep step)
{
    return (step == SOK_STEP_PUSH ? "LURD" : "lurd")[direction];
}

static inline bool sok_move_is_push(char letter)
{
    return letter < 'a';
}
