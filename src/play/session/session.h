/* One level being played, tied to the player's progress: it is restored when it opens, saved as it
 * changes, and recorded the moment that it is won. */
#pragma once

#include "core/stuck.h"
#include "play/session/attempt.h"
#include "profile/library/library.h"
#include "profile/progress/bookmarks.h"
#include "profile/progress/solutions.h"

typedef struct {
    Progress *progress;
    Pack *pack; /* NULL for a trial from the editor, of which nothing is kept */
    int index;
    Entry entry;        /* as it is on screen, perhaps turned */
    char *listed_board; /* as the pack has it */
    int view;           /* the symmetry that turns that board into the one on screen */
    SokLevel *level;
    SokPuzzle puzzle;   /* of the board on screen */
    Attempt now, other; /* the other's game is NULL until the direction is first changed */
    Bookmarks bookmarks;
    int helped_revision; /* when help was last given */
    bool won;
    bool joined; /* and that by a backward line that met a forward one */
    Standing standing, before_win;
    bool *live; /* per cell */
    SokStuck stuck;
    SokCells culprits;
    int revision;    /* counts the changes of position */
    int jumps;       /* and those of them that a view should not animate */
    double save_due; /* 0 until a tick has seen that something is unsaved */
} Session;

/* Borrows progress and pack. */
bool session_open(Session *session, Progress *progress, Pack *pack, int index, const Entry *entry,
                  Error *error);
void session_close(Session *session);
double session_tick(Session *session, double now); /* saves if due; returns when to call again */
void session_save(Session *session);
void session_reload(Session *session); /* with what has been merged into the progress since */

bool session_is_backward(const Session *session);
void session_set_backward(Session *session, bool backward);
void session_turn(Session *session, int symmetry); /* the board on screen */
/* Moves that fit the screen, turned to fit the board as the pack has it. The caller frees them. */
char *session_unturned_moves(const Session *session, const char *moves);

bool session_can_be_helped(const Session *session); /* it goes forward, and is not won */

/* Stores a solution of this level, and reads the standing again. False if it is none. */
bool session_keep_solution(Session *session, const Solution *solution, bool dated_today);
void session_keep_letters(Session *session, const char *letters, Origin origin, Credit credit);
void session_read_standing(Session *session);  /* after any other change to its solutions */
void session_read_bookmarks(Session *session); /* or to its bookmarks */

Label session_name(const Session *session); /* "First Steps 3" */

bool session_differs_from_pack(const Session *session); /* since the pack's file was edited */

/* Scripts read the window's title, so its words are fixed: English, and plural whatever the count.
 */
Label session_window_title(const Session *session, const SokGame *game, const char *state);

/* For session_moves.h, whose functions keep the session in step with its game by these. */
void session_look_at_position(Session *session); /* sets `won` and `stuck`, and counts a revision */
void session_face(Session *session, bool backward); /* makes that direction's attempt `now` */
void session_remember_place(Session *session);
