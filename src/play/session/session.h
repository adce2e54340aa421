/* One level being played, tied to the player's progress: it is restored when it opens, saved as it
 * changes, and recorded the moment that it is won. */
#pragma once

#include "base/label.h"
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

/* Plays the legal ones as one undo step, and counts them. A fresh start wipes the mark of help. */
int session_play(Session *session, const char *letters);
void session_changed(Session *session); /* for whoever has moved the game through its history */
void session_seek(Session *session, int moves);
void session_rewind(Session *session, int moves); /* one redo takes it back */

void session_go_to_line(Session *session, int line);
void session_name_line(Session *session, int line, const char *name);
bool session_delete_line(Session *session, int line); /* false for the current one */

bool session_is_backward(const Session *session);
void session_set_backward(Session *session, bool backward);
void session_turn(Session *session, int symmetry); /* the board on screen */
/* Moves that fit the screen, turned to fit the board as the pack has it. The caller frees them. */
char *session_unturned_moves(const Session *session, const char *moves);

void session_mark_helped(Session *session);

/* Goes on from a point of a game that was watched, with the rest of it to redo. */
void session_take_over(Session *session, const SokGame *watched, bool helped);

/* The same, from a game in the notation of sok_game_save(). */
void session_go_on_from(Session *session, const char *saved, bool backward, bool helped);

/* Stores a solution of this level, and reads the standing again. False if it is none. */
bool session_keep_solution(Session *session, const Solution *solution, bool dated_today);
void session_read_standing(Session *session);  /* after any other change to its solutions */
void session_read_bookmarks(Session *session); /* or to its bookmarks */

Label session_name(const Session *session);              /* "First Steps 3" */
int session_neighbour(const Session *session, int step); /* the next playable level, going round */
bool session_differs_from_pack(const Session *session);  /* since the pack's file was edited */

/* What the progress calls the level. */
Label session_stored_title(const Session *session);

/* Scripts read the window's title, so its words are fixed: English, and plural whatever the count.
 */
Label session_window_title(const Session *session, const SokGame *game, const char *state);
