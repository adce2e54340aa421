/* A line of moves as rows. It is cut into chunks, each named by a hash of itself and all before it.
 * So lines share what they have in common, a new move writes only the end of one, and no window
 * ever changes a row that another relies on. Chunks are small, and are never deleted. */
#pragma once

#include "core/game.h"
#include "profile/store/update.h"

enum { CHUNK_MOVES = 512 };

typedef ARRAY(int64_t) ChunkIds;

/* Adds the updates that store a line. `before` holds the ids of its first chunks, and gains those
 * cut from `marked`, which is the rest of it and fits the puzzle. Returns the id of its row. */
int64_t chunks_add_line(Updates *updates, const char *puzzle, ChunkIds *before, const char *marked,
                        const char *name, LineFacts facts);

/* Likewise for the current line of a game, on the level that `puzzle` was made of. */
void chunks_add_game(Updates *updates, const SokPuzzle *puzzle, const SokGame *game,
                     const char *name, LineFacts facts);
