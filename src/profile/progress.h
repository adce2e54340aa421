/* What the player has done. A level is known by its board, so files may move and change. */
#pragma once

#include "core/moves.h"
#include "profile/store.h"

typedef struct Progress Progress;

/* A solution found with the coach's help never competes with the player's own two. */
typedef enum { BEST_MOVES, BEST_PUSHES, BEST_HELPED, BEST_KINDS } BestKind;

typedef struct {
    char *letters; /* NULL if there is none */
    int moves, pushes;
} Best;

typedef struct {
    char *board, *title;
    Best best[BEST_KINDS];
    char *game;  /* in progress, from sok_game_save(); or NULL */
    bool helped; /* in that game */
} Record;

/* The fewest moves and the fewest pushes; with help only if there is no solution without. */
typedef struct {
    bool solved, helped;
    int moves, pushes;
} Standing;

/* As store_open() and store_close(). No change fails: what cannot be written waits in the store. */
Progress *progress_open(const char *path, Patience patience, StoreState *state, Error *notice);
bool progress_close(Progress *progress);
Store *progress_store(Progress *progress);

Record progress_record(Progress *progress, const char *board);
Standing record_standing(const Record *record);
void record_free(Record *record);
Strings progress_boards(Progress *progress); /* in the order they were first played */

/* Quick enough to ask for every level of a huge pack. The revision changes when a standing may. */
Standing progress_standing(Progress *progress, const char *board);
int progress_revision(Progress *progress);

void progress_save_game(Progress *progress, const Record *record);

/* Keeps letters wherever they beat the record. False if they do not solve the level. */
bool progress_add_solution(Progress *progress, const SokLevel *level, const char *title,
                           const char *letters, bool helped);
