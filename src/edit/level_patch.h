/* The fewest changes to the lines of a level that make it read as another. Its notes are the
 * player's and stay, apart from those that measure the board. */
#pragma once

#include "formats/model/collection.h"
#include "formats/text/text_file.h"

/* How much is added so that the reader cannot take a line for something else. */
typedef enum {
    CAUTION_NONE,
    CAUTION_MARK_BOARD,  /* a new board follows BOARD_MARKER */
    CAUTION_SPELL_TITLES /* and titles near a change are keys above their boards */
} Caution;

/* Adds the lines from first to just before end, which hold the stored level, to the splice. */
void level_patch(Splice *splice, int first, int end, const Entry *stored, const Entry *wanted,
                 Caution caution);
