/* Two lines of 1,100 moves that part at move 600 are stored like this:
 *
 *     chunk A (512 moves) <-- chunk B (512) <-- line 1 (76 more)
 *                         <-- chunk C (512) <-- line 2 (76 more)
 *
 * Each row names the chunk before it. Its own id is a hash of that name and its moves, so any
 * window that cuts the same moves arrives at the same rows. These ids are stored: they must not
 * change. */
#include "profile/store/move_chunks.h"

#include "base/random.h"

static int64_t id_after(uint64_t before, const char *moves)
{
    uint64_t mixed = random_next(&(Random){before}) ^ string_hash(moves);
    return (int64_t)(random_next(&(Random){mixed}) | 1); /* never NO_CHUNK */
}

/* The bytes of the first chunk, or 0 if there are too few moves for one. */
static size_t chunk_length(const char *marked)
{
    size_t length = 0;
    for (int moves = 0; moves < CHUNK_MOVES; length++) {
        if (!marked[length])
            return 0;
        moves += marked[length] != '+';
    }
    return length;
}

int64_t chunks_add_line(Updates *updates, const char *puzzle, ChunkIds *before, const char *marked,
                        const char *name, LineFacts facts)
{
    facts.chunk = before->count ? ARRAY_LAST(before) : NO_CHUNK;
    uint64_t seed = string_hash(puzzle);
    for (size_t length = chunk_length(marked); length; length = chunk_length(marked)) {
        char *moves = slice_copy((Slice){marked, length});
        int64_t id = id_after(seed + (uint64_t)facts.chunk, moves);
        ARRAY_PUSH(updates, (Update){.kind = UPDATE_CHUNK,
                                     .id = id,
                                     .puzzle = string_copy(puzzle),
                                     .moves = moves,
                                     .line.chunk = facts.chunk});
        ARRAY_PUSH(before, id);
        facts.chunk = id;
        marked += length;
    }
    uint64_t kind = 1U + facts.reverse + 2U * (facts.position != NO_POSITION);
    int64_t id = id_after(seed + (uint64_t)facts.chunk + kind, marked);
    ARRAY_PUSH(updates, (Update){.kind = UPDATE_LINE,
                                 .id = id,
                                 .puzzle = string_copy(puzzle),
                                 .moves = string_copy(marked),
                                 .name = string_copy(name),
                                 .line = facts});
    return id;
}

void chunks_add_game(Updates *updates, const SokPuzzle *puzzle, const SokGame *game,
                     const char *name, LineFacts facts)
{
    char *marked = sok_game_marked(game, 0, sok_game_length(game));
    sok_moves_turn(marked, puzzle->symmetry);
    ChunkIds none = {0};
    facts.reverse = sok_game_is_reverse(game);
    chunks_add_line(updates, puzzle->board, &none, marked, name, facts);
    ARRAY_FREE(&none);
    free(marked);
}
