/* A puzzle's rows of lines, read back with their chunks. */
#pragma once

#include "profile/store/move_chunks.h"

typedef struct {
    int64_t id;
    char *rest, *name;
    LineFacts facts;
    int order;   /* in which the rows were written */
    Ints chunks; /* indexes, from the first */
} StoredLine;

typedef struct {
    Updates chunks;
    ARRAY(StoredLine) lines; /* those that share chunks lie together; games come last, by time */
} StoredLines;

/* All moves are turned to fit the board that the puzzle was made of. A line that has lost a chunk
 * to damage is left out. */
StoredLines stored_lines_load(Database *database, const SokPuzzle *puzzle, bool reverse);
void stored_lines_free(StoredLines *stored);
