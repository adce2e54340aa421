/* Move strings in LURD notation, and what they do to a level. */
#pragma once

#include "core/level.h"

enum { MOVES_LIMIT = 10000000 };

typedef enum { VERDICT_SOLVED, VERDICT_UNSOLVED, VERDICT_ILLEGAL } Verdict;

/* For an illegal string, the counts are those before the first illegal move. */
typedef struct {
    Verdict verdict;
    int moves, pushes;
} Outcome;

/* Bare letters, from a string that may be run-length coded, spaced and wrapped. `current`, if not
 * NULL, gets the number of moves before the `*` mark, or of all moves if there is none. */
char *moves_parse(const char *notation, int *current, Error *error);

/* Plays bare letters from start, and sets the case of each by whether it pushed. */
Outcome moves_replay(const Position *start, char *letters);

static inline Direction move_direction(char letter)
{
    static const uint8_t directions[UINT8_MAX + 1] = {
        ['l'] = LEFT, ['u'] = UP, ['r'] = RIGHT, ['d'] = DOWN,
        ['L'] = LEFT, ['U'] = UP, ['R'] = RIGHT, ['D'] = DOWN,
    };
    return (Direction)directions[(unsigned char)letter];
}

static inline char move_letter(Direction direction, Step step)
{
    return (step == STEP_PUSH ? "LURD" : "lurd")[direction];
}

static inline bool move_is_push(char letter)
{
    return letter < 'a';
}
