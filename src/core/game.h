/* A level being played: its position, the moves that led there, and those that were undone. */
#pragma once

#include "moves.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SokGame SokGame;

SokGame *sok_game_new(const SokLevel *level); /* borrows level */
void sok_game_free(SokGame *game);

SokStep sok_game_step(SokGame *game, SokDirection direction);
/* Plays bare letters as one undo step, up to a win or an illegal one. Returns how many. */
int sok_game_play(SokGame *game, const char *letters);

bool sok_game_undo(SokGame *game);
bool sok_game_redo(SokGame *game);
bool sok_game_undo_push(SokGame *game);
bool sok_game_redo_push(SokGame *game);
void sok_game_seek(SokGame *game, int moves);
void sok_game_rewind(SokGame *game, int moves); /* a seek that a single redo takes back */

bool sok_game_is_solved(const SokGame *game);
const SokPosition *sok_game_position(const SokGame *game);
int sok_game_moves(const SokGame *game);
int sok_game_pushes(const SokGame *game);
int sok_game_length(const SokGame *game);          /* with the undone moves */
const char *sok_game_history(const SokGame *game); /* sok_game_length() letters */
char *sok_game_played(const SokGame *game);        /* the first sok_game_moves() of them */

/* The history as LURD, with each gesture in brackets, `*` at the current position and `>` where a
 * redo would jump to. Restoring replaces the history, and keeps as much as is legal.
 *
 *     r(ddL)*uu>l      four moves are played, and an undo takes back three; a redo plays two
 */
char *sok_game_save(const SokGame *game);
void sok_game_restore(SokGame *game, const char *saved);

#ifdef __cplusplus
}
#endif
