#include "profile/bookmarks.h"

Bookmarks bookmarks_load(Progress *progress, const char *board)
{
    Bookmarks bookmarks = {0};
    sqlite3_stmt *row = database_prepare(
        store_database(progress_store(progress)),
        "SELECT name, game, helped FROM bookmarks WHERE board = ? ORDER BY rowid", "s", board);
    while (database_next_row(row))
        ARRAY_PUSH(&bookmarks, (Bookmark){.name = database_copy_text(row, 0),
                                          .game = database_copy_text(row, 1),
                                          .helped = sqlite3_column_int(row, 2)});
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
    store_update(progress_store(progress), (Update){.kind = UPDATE_BOOKMARK,
                                                    .board = string_copy(board),
                                                    .name = string_copy(bookmark->name),
                                                    .moves = string_copy(bookmark->game),
                                                    .helped = bookmark->helped});
}

void bookmark_delete(Progress *progress, const char *board, const char *name)
{
    store_update(progress_store(progress), (Update){.kind = UPDATE_NO_BOOKMARK,
                                                    .board = string_copy(board),
                                                    .name = string_copy(name)});
}
