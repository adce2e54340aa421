/* One level being played, tied to the player's progress: it is restored when it opens, saved as it
 * changes, and recorded the moment that it is won. */
#pragma once

#include "base/label.h"
#include "core/game.h"
#include "core/stuck.h"
#include "profile/bookmarks.h"
#include "profile/library.h"

typedef struct {
    Progress *progress;
    Pack *pack; /* NULL for a trial from the editor, of which nothing is kept */
    int index;
    Entry entry;
    SokLevel *level;
    SokGame *game;
    bool helped;
    int helped_revision; /* when help was last given */
    bool won;
    Standing standing, before_win;
    bool *live; /* per cell */
    SokStuck stuck;
    SokCells culprits;
    int revision; /* counts the changes of position */
    int jumps;    /* and those of them that a view should not animate */
    bool unsaved;
    double save_due; /* 0 until a tick has seen that something is unsaved */
} Session;

/* Borrows progress and pack. */
bool session_open(Session *session, Progress *progress, Pack *pack, int index, const Entry *entry,
                  Error *error);
void session_close(Session *session);
double session_tick(Session *session, double now); /* saves if due; returns when to call again */
void session_save(Session *session);

/* New moves, as one undo step. Starting afresh wipes the mark of help. Returns how many were legal.
 */
int session_play(Session *session, const char *letters);
void session_changed(Session *session); /* for whoever has moved the game through its history */
void session_seek(Session *session, int moves);
void session_rewind(Session *session, int moves); /* one redo takes it back */

void session_mark_helped(Session *session);
void session_take_over(Session *session, const char *letters); /* moves watched count as help */

void session_add_bookmark(Session *session, const char *name);
/* The game being left is kept too, unless it is empty or already a bookmark. */
void session_go_to_bookmark(Session *session, const Bookmark *bookmark);

/* Moves may be a whole game or the rest of this one. Gives the whole game of the reading that gets
 * further, and in `start` how many of its moves have been played already. */
char *session_whole_game(const Session *session, const char *letters, int *start);

Label session_name(const Session *session);              /* "First Steps 3" */
int session_neighbour(const Session *session, int step); /* the next playable level, going round */
bool session_differs_from_pack(const Session *session);  /* since the pack's file was edited */

/* Scripts read the window's title, so its words are fixed: English, and plural whatever the count.
 */
Label session_window_title(const Session *session, const SokGame *game, const char *state);
