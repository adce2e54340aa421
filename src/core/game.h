/* A level being played: its position, and every line of moves that has been tried. One line is
 * current, and undo and redo go along it. A move that the line already has follows it. A different
 * push begins another line; a different walk begins none, and a redo leaves it for the line. */
#pragma once

#include "moves.h"

SOK_BEGIN_DECLS

typedef struct SokGame SokGame;

SokGame *sok_game_new(const SokLevel *level); /* borrows level */

/* A game of pulls (see reverse.h). Until the first, the player may step over anything. */
SokGame *sok_game_new_reverse(const SokLevel *level);
const SokLevel *sok_game_level(const SokGame *game);
bool sok_game_is_reverse(const SokGame *game);

void sok_game_free(SokGame *game);

SokStep sok_game_step(SokGame *game, SokDirection direction); /* in reverse, it only walks */
/* Plays bare letters as one undo step, up to a win or an illegal one. Returns how many. */
int sok_game_play(SokGame *game, const char *letters);

bool sok_game_undo(SokGame *game);
bool sok_game_redo(SokGame *game);
bool sok_game_undo_push(SokGame *game);
bool sok_game_redo_push(SokGame *game);
void sok_game_seek(SokGame *game, int moves);
void sok_game_rewind(SokGame *game, int moves); /* a seek that a single redo takes back */

bool sok_game_is_solved(const SokGame *game); /* never in reverse: see sok_game_meet() */
const SokPosition *sok_game_position(const SokGame *game);
int sok_game_moves(const SokGame *game);
int sok_game_pushes(const SokGame *game);
int sok_game_length(const SokGame *game); /* with the undone moves */
int sok_game_extent(const SokGame *game); /* and with those that a walk has turned aside from */
const char *sok_game_history(const SokGame *game); /* sok_game_length() letters */
char *sok_game_played(const SokGame *game);        /* the first sok_game_moves() of them */

/* The history as LURD, with each gesture in brackets, `*` at the current position and `>` where a
 * redo would jump to. Restoring plays as much of it as is legal from the start; other lines stay.
 *
 *     r(ddL)*uu>l      four moves are played, and an undo takes back three; a redo plays two
 */
char *sok_game_save(const SokGame *game);
void sok_game_restore(SokGame *game, const char *saved);

/* Lines are numbered from 0 as they begin, and keep their numbers. */
int sok_game_line(const SokGame *game);       /* the current one */
int sok_game_line_count(const SokGame *game); /* deleted ones too */
bool sok_game_has_line(const SokGame *game, int line);
int sok_game_line_revision(const SokGame *game, int line); /* changes whenever the line does */
void sok_game_go_to_line(SokGame *game, int line);         /* to its end */
bool sok_game_delete_line(SokGame *game, int line);        /* false for the current one */

/* Replaces forks with the numbers of moves after which another line leaves the current one. */
void sok_game_forks(const SokGame *game, SokCells *forks);

/* For keeping lines piece by piece. In marked moves, `+` joins a move to the gesture before it. */
char *sok_game_line_marked(const SokGame *game, int line);
char *sok_game_marked(const SokGame *game, int from, int to); /* of sok_game_history() */
bool sok_game_add_marked(SokGame *game, const char *marked);  /* false at an illegal move */
int sok_game_take_unchanged(SokGame *game);     /* how much of the history is as at the last call */
int sok_game_rewound_from(const SokGame *game); /* where a redo would jump to, or 0 */
bool sok_game_is_aside(const SokGame *game);    /* it has walked off the current line */

/* The solution made of a line of `forward` and the moves played in `backward`, if the boxes of that
 * now stand as they do somewhere on the line, and the player could walk between. Otherwise NULL.
 * `met` gets the number of pushes that came from the forward line. Of several, it is the shortest.
 */
char *sok_game_meet(const SokGame *forward, const SokGame *backward, int *met);

SOK_END_DECLS
