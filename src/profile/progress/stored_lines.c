#include "profile/progress/stored_lines.h"

#include "base/hash_map.h"

/* Follows the chain back from the line's last chunk. False if it is broken, or goes in a circle. */
static bool find_chunks(const Updates *chunks, const HashMap *numbers, StoredLine *line)
{
    Ints backwards = {0};
    int64_t id = line->facts.chunk;
    while (id != NO_CHUNK && backwards.count < chunks->count) {
        int index = hash_map_get(numbers, (uint64_t)id) - 1;
        if (index < 0)
            break;
        ARRAY_PUSH(&backwards, index);
        id = chunks->items[index].line.chunk;
    }
    for (int i = backwards.count - 1; i >= 0; i--)
        ARRAY_PUSH(&line->chunks, backwards.items[i]);
    ARRAY_FREE(&backwards);
    return id == NO_CHUNK;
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

/* The lines are read first: chunks are only ever added, so another window cannot take one away. */
StoredLines stored_lines_load(Database *database, const SokPuzzle *puzzle, bool reverse)
{
    static const char select_lines[] =
        "SELECT id, piece, rest AS letters, name, helped, position, rewound_from, game_helped, time"
        " FROM puzzle_lines WHERE puzzle = :puzzle AND reverse = :reverse ORDER BY rowid";
    static const char select_chunks[] =
        "SELECT id, after AS piece, moves AS letters FROM line_pieces WHERE puzzle = :puzzle ORDER BY id";
    StoredLines stored = {0};
    Updates rows = updates_of_puzzle(database, select_lines, puzzle, reverse);
    if (rows.count)
        stored.chunks = updates_of_puzzle(database, select_chunks, puzzle, reverse);
    HashMap numbers = {0}; /* of the chunks, from 1 */
    for (int i = 0; i < stored.chunks.count; i++)
        hash_map_put(&numbers, (uint64_t)stored.chunks.items[i].id, i + 1);
    for (int i = 0; i < rows.count; i++) {
        const Update *row = &rows.items[i];
        StoredLine line = {row->id, row->moves, row->name, row->line, .order = i};
        if (find_chunks(&stored.chunks, &numbers, &line))
            ARRAY_PUSH(&stored.lines, line);
        else
            line_free(&line);
    }
    ARRAY_FREE(&numbers);
    ARRAY_FREE(&rows); /* the lines have their strings */
    ARRAY_SORT(&stored.lines, compare_lines);
    return stored;
}

void stored_lines_free(StoredLines *stored)
{
    updates_free(&stored->chunks);
    ARRAY_FREE_EACH(&stored->lines, line_free);
}
