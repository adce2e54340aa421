/* A level being played: its position, the moves that led there, and those that were undone. */
#pragma once

#include "core/moves.h"

typedef struct Game Game;

Game *game_new(const Level *level); /* borrows level */
void game_free(Game *game);

Step game_step(Game *game, Direction direction);
/* Plays bare letters up to the first illegal one, or to a win, as one undo step. Returns how many.
 */
int game_play(Game *game, const char *letters);

bool game_undo(Game *game);
bool game_redo(Game *game);
bool game_undo_push(Game *game);
bool game_redo_push(Game *game);
void game_seek(Game *game, int moves);
void game_rewind(Game *game, int moves); /* a seek that a single redo takes back */

bool game_is_solved(const Game *game);
const Position *game_position(const Game *game);
int game_moves(const Game *game);
int game_pushes(const Game *game);
int game_length(const Game *game);          /* with the undone moves */
const char *game_history(const Game *game); /* game_length() letters */
char *game_played(const Game *game);        /* the first game_moves() of them */

/* The history as LURD, with each gesture in brackets, `*` at the current position and `>` where a
 * redo would jump to. Restoring replaces the history, and keeps as much as is legal. */
char *game_save(const Game *game);
void game_restore(Game *game, const char *saved);
