#include "profile/progress/progress.h"

struct Progress {
    Store *store;
    ARRAY(int64_t) hashes; /* of the puzzles that have a solution, in order */
    int revision, hashes_revision;
};

Progress *progress_open(const char *path, Patience patience, StoreState *state, Error *notice)
{
    Progress *progress = NEW(Progress);
    progress->store = store_open(path, patience, state, notice);
    progress_revision(progress);
    return progress;
}

bool progress_close(Progress *progress)
{
    bool kept = store_close(progress->store);
    ARRAY_FREE(&progress->hashes);
    free(progress);
    return kept;
}

Store *progress_store(Progress *progress)
{
    return progress->store;
}

int progress_revision(Progress *progress)
{
    progress->revision = store_revision(progress->store);
    return progress->revision;
}

/* Damage may have cost a puzzle its boards, and then it stands for itself. */
PlayedBoards progress_boards(Progress *progress)
{
    PlayedBoards boards = {0};
    Database *database = store_database(progress->store);
    sqlite3_stmt *row = database_prepare(
        database,
        "SELECT coalesce(board, puzzle), title FROM (SELECT puzzle FROM puzzle_solutions"
        " UNION SELECT puzzle FROM puzzle_lines UNION SELECT puzzle FROM puzzle_bookmarks)"
        " LEFT JOIN boards USING (puzzle) ORDER BY boards.rowid NULLS LAST",
        "");
    while (database_next_row(database, row))
        ARRAY_PUSH(&boards, (PlayedBoard){.board = database_copy_text(row, 0),
                                          .title = database_copy_text(row, 1)});
    return boards;
}

void played_boards_free(PlayedBoards *boards)
{
    for (int i = 0; i < boards->count; i++) {
        free(boards->items[i].board);
        free(boards->items[i].title);
    }
    ARRAY_FREE(boards);
}

static int compare_hashes(const void *a, const void *b)
{
    int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

static bool may_be_solved(Progress *progress, const char *board)
{
    if (progress->hashes_revision != progress->revision) {
        progress->hashes_revision = progress->revision;
        progress->hashes.count = 0;
        Database *database = store_database(progress->store);
        sqlite3_stmt *row = database_prepare(
            database, "SELECT DISTINCT hash FROM puzzle_solutions ORDER BY hash", "");
        while (database_next_row(database, row))
            ARRAY_PUSH(&progress->hashes, sqlite3_column_int64(row, 0));
    }
    if (!progress->hashes.count)
        return false;
    int64_t hash = (int64_t)sok_puzzle_hash(board);
    return bsearch(&hash, progress->hashes.items, (size_t)progress->hashes.count, sizeof hash,
                   compare_hashes);
}

Standing progress_standing(Progress *progress, const char *board)
{
    Standing standing = {0};
    if (!may_be_solved(progress, board))
        return standing;
    SokPuzzle puzzle = sok_puzzle_of(board);
    Database *database = store_database(progress->store);
    sqlite3_stmt *row = database_prepare(
        database,
        "SELECT credit, moves, pushes FROM puzzle_solutions WHERE puzzle = ? AND credit"
        " ORDER BY credit DESC, moves, pushes",
        "s", puzzle.board);
    while (database_next_row(database, row)) {
        bool helped = sqlite3_column_int(row, 0) == CREDIT_HELPED;
        Score score = {.moves = sqlite3_column_int(row, 1), .pushes = sqlite3_column_int(row, 2)};
        if (!standing.solved)
            standing = (Standing){
                .solved = true, .helped = helped, .fewest_moves = score, .fewest_pushes = score};
        if (helped == standing.helped && score.pushes < standing.fewest_pushes.pushes)
            standing.fewest_pushes = score;
    }
    free(puzzle.board);
    return standing;
}
