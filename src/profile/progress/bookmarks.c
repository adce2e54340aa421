#include "profile/progress/bookmarks.h"

Bookmarks bookmarks_load(Progress *progress, const char *board)
{
    Bookmarks bookmarks = {0};
    SokPuzzle puzzle = sok_puzzle_of(board);
    Database *database = store_database(progress_store(progress));
    sqlite3_stmt *row = database_prepare(
        database, "SELECT name, game, helped FROM puzzle_bookmarks WHERE puzzle = ? ORDER BY rowid",
        "s", puzzle.board);
    while (database_next_row(database, row)) {
        char *game = database_copy_text(row, 1);
        sok_moves_turn(game, sok_symmetry_inverse(puzzle.symmetry));
        ARRAY_PUSH(&bookmarks, (Bookmark){.name = database_copy_text(row, 0),
                                          .game = game,
                                          .helped = sqlite3_column_int(row, 2)});
    }
    free(puzzle.board);
    return bookmarks;
}

void bookmarks_free(Bookmarks *bookmarks)
{
    for (int i = 0; i < bookmarks->count; i++) {
        free(bookmarks->items[i].name);
        free(bookmarks->items[i].game);
    }
    ARRAY_FREE(bookmarks);
}

void bookmark_save(Progress *progress, const char *board, const Bookmark *bookmark)
{
    SokPuzzle puzzle = sok_puzzle_of(board);
    store_update(progress_store(progress),
                 (Update){.kind = UPDATE_BOOKMARK,
                          .puzzle = puzzle.board,
                          .name = string_copy(bookmark->name),
                          .moves = update_turn_moves(bookmark->game, &puzzle),
                          .helped = bookmark->helped});
}

void bookmark_delete(Progress *progress, const char *board, const char *name)
{
    store_update(progress_store(progress), (Update){.kind = UPDATE_NO_BOOKMARK,
                                                    .puzzle = sok_puzzle_of(board).board,
                                                    .name = string_copy(name)});
}

bool bookmark_is_backward(const Bookmark *bookmark)
{
    return slice_starts_with_nocase(slice_of(bookmark->game), BOOKMARK_BACKWARD);
}

const char *bookmark_moves(const Bookmark *bookmark)
{
    return bookmark->game + (bookmark_is_backward(bookmark) ? strlen(BOOKMARK_BACKWARD) : 0);
}
