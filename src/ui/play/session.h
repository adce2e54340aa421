/* One level being played, tied to the player's progress: it is restored when it opens, saved as it
 * changes, and recorded the moment that it is won. */
#pragma once

#include "core/game.h"
#include "core/stuck.h"
#include "ui/app.h"

typedef struct {
    Pack *pack; /* NULL for a trial from the editor, of which nothing is kept */
    int index;
    Entry entry;
    SokLevel *level;
    SokGame *game;
    bool helped;
    int helped_edition; /* when help was last given */
    bool won;
    Standing standing, before_win;
    bool *live; /* per cell */
    SokStuck stuck;
    SokCells culprits;
    int edition;     /* counts the changes of position */
    double save_due; /* 0 if nothing is unsaved */
} Session;

bool session_open(Session *session, App *app, Pack *pack, int index, const Entry *entry,
                  Error *error);
void session_close(Session *session, App *app);

/* Whoever changes the game calls this next. */
void session_changed(Session *session, App *app);
void session_mark_helped(Session *session, App *app);
void session_tick(Session *session, App *app);
void session_save(Session *session, App *app);

/* New moves, as one undo step. Starting afresh wipes the mark of help. Returns how many were legal.
 */
int session_play(Session *session, App *app, const char *letters);

Label session_name(const Session *session);              /* "First Steps 3" */
int session_neighbour(const Session *session, int step); /* the next playable level, going round */
