/* Playing backward: every box starts on a goal, and a capital pulls the box behind the player. */
#pragma once

#include "moves.h"

SOK_BEGIN_DECLS

SokPosition sok_reverse_start(const SokPosition *start);

/* A pull is SOK_STEP_PUSH, and is blocked if no box is behind him. A walk never pushes. */
SokStep sok_reverse_step(SokPosition *position, char letter);

/* A reverse game as files have it, such as "[rr]uLL". The jump passes over anything. */
typedef struct {
    char *jump, *letters; /* bare */
    int current;          /* letters before the `*` mark, or all of them */
} SokReverseGame;

bool sok_is_reverse_game(const char *notation);
bool sok_reverse_parse(const char *notation, SokReverseGame *game, SokFault *fault);
void sok_reverse_free(SokReverseGame *game);

/* It is solved when the boxes and the player stand as in `start`. The jump counts as no move. */
SokOutcome sok_reverse_replay(const SokPosition *start, const SokReverseGame *game);

/* The forward moves that undo these, without those before the first pull. */
char *sok_reverse_to_forward(const char *letters);

char *sok_reverse_jump(int x, int y); /* the letters that go so far right and down */

/* Letters for a reverse SokGame, with the jump made straight. */
char *sok_reverse_letters(const SokReverseGame *game);

/* The notation for the letters of a reverse SokGame, whose steps before the first pull are its
 * jump.
 */
char *sok_reverse_notation(const char *letters);

SOK_END_DECLS
