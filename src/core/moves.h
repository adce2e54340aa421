/* Move strings in LURD notation, and what they do to a level. */
#pragma once

#include "level.h"

SOK_BEGIN_DECLS

enum { SOK_MOVES_LIMIT = 10000000 };

typedef enum { SOK_VERDICT_SOLVED, SOK_VERDICT_UNSOLVED, SOK_VERDICT_ILLEGAL } SokVerdict;

/* For an illegal string, the counts are those before the first illegal move. */
typedef struct {
    SokVerdict verdict;
    int moves, pushes;
} SokOutcome;

/* Bare letters, from a string that may be run-length coded, spaced and wrapped. `current`, if not
 * NULL, gets the number of moves before the `*` mark, or of all moves if there is none. */
char *sok_moves_parse(const char *notation, int *current, SokFault *fault);

/* Plays bare letters from start, and sets the case of each by whether it pushed. */
SokOutcome sok_moves_replay(const SokPosition *start, char *letters);

/* Makes or takes back a move that is known to be legal, with its capital set right. In a reverse
 * game a capital pulls. */
void sok_move_redo(SokPosition *position, char letter, bool reverse);
void sok_move_undo(SokPosition *position, char letter, bool reverse);

/* It has no branch, which a jump across a million moves would mispredict half of the time. */
static inline SokDirection sok_move_direction(char letter)
{
    int lower = letter | ('a' - 'A');
    return (SokDirection)((lower == 'u') * SOK_UP + (lower == 'r') * SOK_RIGHT +
                          (lower == 'd') * SOK_DOWN);
}

static inline char sok_move_letter(SokDirection direction, SokStep step)
{
    return (step == SOK_STEP_PUSH ? "LURD" : "lurd")[direction];
}

static inline bool sok_move_is_push(char letter)
{
    return letter < 'a';
}

SOK_END_DECLS
