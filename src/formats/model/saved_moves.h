/* The moves of a saved game, which may go forward or be a reverse game. */
#pragma once

#include "base/error.h"
#include "core/moves.h"

typedef struct {
    char *jump; /* NULL unless it is a reverse game */
    char *letters;
} SavedMoves;

bool saved_moves_parse(const char *notation, SavedMoves *moves, Error *error);
void saved_moves_free(SavedMoves *moves);

/* Afterwards the capitals are the pushes or the pulls. The error says what was illegal. */
SokOutcome saved_moves_replay(SavedMoves *moves, const SokPosition *start, Error *error);

/* The forward letters of a game that solves the level either way; or NULL. */
char *saved_moves_solution(const char *notation, const SokPosition *start);
