/* The lines of a game, kept with the progress. Each line has a row, and so has each window's game
 * in progress. A row is named by its moves, so a window only adds its own and deletes those that it
 * has replaced: two windows on one level keep both their lines. */
#pragma once

#include "core/game.h"
#include "profile/progress/progress.h"

typedef struct Variations Variations;

typedef struct {
    char *name; /* or NULL */
    bool helped;
    int64_t time; /* when it was last played, to order by */
} LineDetails;

/* Plays every stored line into a new game on the board that puzzle was made of, and leaves it where
 * the player last was. Borrows game. With a NULL progress, nothing is loaded or kept. */
Variations *variations_open(Progress *progress, const SokPuzzle *puzzle, SokGame *game,
                            bool *helped);
void variations_free(Variations *variations);

LineDetails variations_details(Variations *variations, int line);
void variations_set_name(Variations *variations, int line, const char *name);
void variations_played(Variations *variations, bool helped); /* the current line has just grown */

typedef struct {
    const char *board, *title; /* to list it under */
    bool helped;
    bool finished; /* so the next visit begins at the start */
    bool leaving;
} Saving;

/* It writes only what has changed, so its cost does not grow with the tree. */
void variations_save(Variations *variations, Saving saving);
