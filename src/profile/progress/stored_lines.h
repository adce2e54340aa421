/* A puzzle's rows of lines, read back with their pieces. */
#pragma once

#include "profile/store/move_chunks.h"

typedef struct {
    int64_t id, after;
    char *moves;
} MoveChunk;

typedef struct {
    int64_t id;
    char *rest, *name;
    LineFacts facts;
    int order;   /* in which the rows were written */
    Ints chunks; /* indexes, from the first */
} StoredLine;

typedef struct {
    ARRAY(MoveChunk) chunks;
    ARRAY(StoredLine) lines; /* those that share pieces lie together; games come last, by time */
} StoredLines;

/* All moves are turned to fit the board that the puzzle was made of. A line that has lost a piece
 * to damage is left out. */
StoredLines stored_lines_load(Database *database, const SokPuzzle *puzzle, bool reverse);
void stored_lines_free(StoredLines *stored);
