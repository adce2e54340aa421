/* What a level takes along when its board is redrawn. */
#pragma once

#include "formats/model/collection.h"

/* The level with another board. If that is the same board, perhaps turned or mirrored, it has all
 * its games, turned to fit, and its par. Otherwise it has the games that still play as they did. */
Entry entry_redrawn(const Entry *original, const char *board);

bool note_measures_board(Slice line); /* such as the par: true of one board only */
