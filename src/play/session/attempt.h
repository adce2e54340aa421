/* The play of a level in one direction, forward or backward: its lines, which of them have had
 * help, and whether they are saved. */
#pragma once

#include "core/game.h"
#include "profile/progress/variations.h"

typedef struct {
    SokGame *game;
    Variations *variations;
    bool helped;
    int by_hand; /* how far the player has come by moves of his own since he started afresh */
    bool unsaved, was_saved;
} Attempt;

/* Restores what the progress, which may be NULL, has of the puzzle. Borrows level. */
Attempt attempt_open(const SokLevel *level, Progress *progress, const SokPuzzle *puzzle,
                     bool backward);
void attempt_close(Attempt *attempt); /* without saving; a zeroed one too */

/* If there is anything to save. The board and the title are what the progress lists it under. */
void attempt_save(Attempt *attempt, const char *board, const char *title, bool leaving);

bool attempt_line_is_helped(const Attempt *attempt); /* the current one */

/* Moves that are new to the tree are as helped as the player who makes them. */
void attempt_note_new_moves(Attempt *attempt);
