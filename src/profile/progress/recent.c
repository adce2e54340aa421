#include "profile/progress/recent.h"

#include "core/puzzle.h"

uint64_t puzzle_key(const char *board)
{
    SokPuzzle puzzle = sok_puzzle_of(board);
    uint64_t key = string_hash(puzzle.board);
    free(puzzle.board);
    return key;
}

static uint64_t key_in(sqlite3_stmt *row)
{
    return string_hash(string_or((const char *)sqlite3_column_text(row, 0), ""));
}

RecentPuzzles recent_puzzles(Progress *progress)
{
    RecentPuzzles recent = {0};
    Database *database = progress_database(progress);
    sqlite3_stmt *row = database_prepare(
        database,
        "SELECT puzzle, (SELECT position FROM puzzle_lines AS line"
        "  WHERE line.puzzle = played.puzzle AND NOT reverse AND position >= 0 ORDER BY time DESC),"
        " EXISTS (SELECT 1 FROM puzzle_solutions AS won WHERE won.puzzle = played.puzzle AND credit)"
        " FROM (SELECT puzzle, max(time) AS latest FROM puzzle_lines GROUP BY puzzle"
        "  ORDER BY latest DESC LIMIT 300) AS played ORDER BY latest DESC",
        NULL);
    while (database_next_row(database, row)) {
        int moves = sqlite3_column_int(row, 2) ? 0 : sqlite3_column_int(row, 1);
        ARRAY_PUSH(&recent, (RecentPuzzle){.key = key_in(row), .moves_under_way = moves});
    }
    return recent;
}

int recent_moves_under_way(const RecentPuzzles *recent, const char *board)
{
    uint64_t key = recent->count && *board ? puzzle_key(board) : 0;
    for (int i = 0; i < recent->count; i++)
        if (recent->items[i].key == key)
            return recent->items[i].moves_under_way;
    return 0;
}

SolvedKeys solved_keys(Progress *progress)
{
    SolvedKeys keys = {0};
    Database *database = progress_database(progress);
    sqlite3_stmt *row = database_prepare(
        database, "SELECT DISTINCT puzzle FROM puzzle_solutions WHERE credit", NULL);
    while (database_next_row(database, row))
        hash_map_put(&keys, key_in(row), true);
    return keys;
}
