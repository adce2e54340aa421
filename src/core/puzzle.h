/* What a board is, whatever its decoration, and however it is turned or mirrored. */
#pragma once

#include "level.h"

SOK_BEGIN_DECLS

typedef struct {
    char *board;  /* playable, and the same text for exactly the boards that are this puzzle */
    int symmetry; /* that turns the given board to lie like that one */
} SokPuzzle;

SokPuzzle sok_puzzle_of(const char *board); /* the caller frees its board */

/* Far quicker, and equal for equal puzzles. Different ones may share it, so it can only say no. */
uint64_t sok_puzzle_hash(const char *board);

int sok_symmetry_inverse(int symmetry);
int sok_symmetry_then(int first, int second); /* the one that does both */

/* Changes the letters of moves in any notation, so that they fit the board when it is turned. */
void sok_moves_turn(char *notation, int symmetry);

SOK_END_DECLS
