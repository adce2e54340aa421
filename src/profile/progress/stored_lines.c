#include "profile/progress/stored_lines.h"

static char *turned_text(sqlite3_stmt *row, int column, const SokPuzzle *puzzle)
{
    char *moves = string_copy(string_or((const char *)sqlite3_column_text(row, column), ""));
    sok_moves_turn(moves, sok_symmetry_inverse(puzzle->symmetry));
    return moves;
}

static int compare_chunks(const void *a, const void *b)
{
    int64_t x = ((const MoveChunk *)a)->id, y = ((const MoveChunk *)b)->id;
    return (x > y) - (x < y);
}

static bool find_chunks(const StoredLines *stored, StoredLine *line)
{
    Ints *found = &line->chunks;
    for (int64_t id = line->facts.chunk; id != NO_CHUNK;) {
        if (!stored->chunks.items || found->count == stored->chunks.count)
            return false;
        const MoveChunk *chunk =
            bsearch(&(MoveChunk){.id = id}, stored->chunks.items, (size_t)stored->chunks.count,
                    sizeof *chunk, compare_chunks);
        if (!chunk)
            return false;
        ARRAY_PUSH(found, (int)(chunk - stored->chunks.items));
        id = chunk->after;
    }
    for (int low = 0, high = found->count - 1; low < high; low++, high--) {
        int swapped = found->items[low];
        found->items[low] = found->items[high];
        found->items[high] = swapped;
    }
    return true;
}

static int compare_lines(const void *left, const void *right)
{
    const StoredLine *a = left, *b = right;
    bool a_is_game = a->facts.position != NO_POSITION, b_is_game = b->facts.position != NO_POSITION;
    if (a_is_game != b_is_game)
        return a_is_game - b_is_game;
    for (int i = 0; !a_is_game && i < MIN(a->chunks.count, b->chunks.count); i++)
        if (a->chunks.items[i] != b->chunks.items[i])
            return a->chunks.items[i] - b->chunks.items[i];
    if (!a_is_game && a->chunks.count != b->chunks.count)
        return a->chunks.count - b->chunks.count;
    if (a->facts.time == b->facts.time)
        return a->order - b->order;
    return (a->facts.time > b->facts.time) - (a->facts.time < b->facts.time);
}

static void line_free(StoredLine *line)
{
    free(line->rest);
    free(line->name);
    ARRAY_FREE(&line->chunks);
}

static StoredLine line_from(sqlite3_stmt *row, const SokPuzzle *puzzle, int order)
{
    enum { ID, CHUNK, REST, NAME, HELPED, POSITION, REWOUND_FROM, GAME_HELPED, TIME };
    LineFacts facts = {.chunk = sqlite3_column_int64(row, CHUNK),
                       .helped = sqlite3_column_int(row, HELPED),
                       .game_helped = sqlite3_column_int(row, GAME_HELPED),
                       .position = sqlite3_column_int(row, POSITION),
                       .rewound_from = sqlite3_column_int(row, REWOUND_FROM),
                       .time = sqlite3_column_int64(row, TIME)};
    return (StoredLine){.id = sqlite3_column_int64(row, ID),
                        .rest = turned_text(row, REST, puzzle),
                        .name = database_copy_text(row, NAME),
                        .facts = facts,
                        .order = order};
}

/* The lines are read first: pieces are only ever added, so another window cannot take one away. */
StoredLines stored_lines_load(Database *database, const SokPuzzle *puzzle, bool reverse)
{
    StoredLines stored = {0};
    sqlite3_stmt *row = database_prepare(
        database,
        "SELECT id, piece, rest, name, helped, position, rewound_from, game_helped, time"
        " FROM puzzle_lines WHERE puzzle = ? AND reverse = ? ORDER BY rowid",
        "si", puzzle->board, (int)reverse);
    while (database_next_row(database, row))
        ARRAY_PUSH(&stored.lines, line_from(row, puzzle, stored.lines.count));
    if (!stored.lines.count)
        return stored;
    row = database_prepare(database,
                           "SELECT id, after, moves FROM line_pieces WHERE puzzle = ? ORDER BY id",
                           "s", puzzle->board);
    while (database_next_row(database, row))
        ARRAY_PUSH(&stored.chunks, (MoveChunk){.id = sqlite3_column_int64(row, 0),
                                               .after = sqlite3_column_int64(row, 1),
                                               .moves = turned_text(row, 2, puzzle)});
    for (int i = stored.lines.count - 1; i >= 0; i--) {
        if (find_chunks(&stored, &stored.lines.items[i]))
            continue;
        line_free(&stored.lines.items[i]);
        ARRAY_REMOVE(&stored.lines, i);
    }
    qsort(stored.lines.items, (size_t)stored.lines.count, sizeof(StoredLine), compare_lines);
    return stored;
}

void stored_lines_free(StoredLines *stored)
{
    for (int i = 0; i < stored->chunks.count; i++)
        free(stored->chunks.items[i].moves);
    for (int i = 0; i < stored->lines.count; i++)
        line_free(&stored->lines.items[i]);
    ARRAY_FREE(&stored->chunks);
    ARRAY_FREE(&stored->lines);
}
