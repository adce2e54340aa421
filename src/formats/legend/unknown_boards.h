/* The boards of a text whose symbols are not known: runs of lines that one symbol walls in. */
#pragma once

#include "base/text.h"

enum { MOST_UNKNOWN_SYMBOLS = 9, UNKNOWN_BOARDS_KEPT = 40 };

typedef struct {
    char *rows; /* with 'a' for the first of the symbols, 'b' for the second, and so on */
    int counts[MOST_UNKNOWN_SYMBOLS];
} UnknownBoard;

typedef struct {
    uint32_t symbols[MOST_UNKNOWN_SYMBOLS]; /* the wall is first */
    bool outside[MOST_UNKNOWN_SYMBOLS];     /* it is met outside the walls */
    int symbol_count;
    ARRAY(UnknownBoard) boards; /* the first few */
} UnknownBoards;

typedef ARRAY(UnknownBoards) UnknownBoardsList;

UnknownBoardsList unknown_boards_find(Slice text); /* once for each symbol that may be the wall */
void unknown_boards_free(UnknownBoardsList *list);
