#include "profile/progress/bookmarks.h"

Bookmarks bookmarks_load(Progress *progress, const char *board)
{
    Bookmarks bookmarks = {0};
    Updates rows = progress_select(
        progress, board,
        "SELECT name, game AS letters, helped FROM puzzle_bookmarks WHERE puzzle = :puzzle ORDER BY rowid");
    for (int i = 0; i < rows.count; i++) {
        const Update *row = &rows.items[i];
        ARRAY_PUSH(&bookmarks, (Bookmark){row->name, row->moves, row->line.helped});
    }
    ARRAY_FREE(&rows); /* the bookmarks have their strings */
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
    Update update = {.kind = UPDATE_BOOKMARK, .name = string_copy(bookmark->name)};
    update.line.helped = bookmark->helped;
    progress_update(progress, board, bookmark->game, update);
}

void bookmark_delete(Progress *progress, const char *board, const char *name)
{
    Update update = {.kind = UPDATE_NO_BOOKMARK, .name = string_copy(name)};
    progress_update(progress, board, "", update);
}

bool bookmark_is_backward(const Bookmark *bookmark)
{
    return slice_starts_with_nocase(slice_of(bookmark->game), BOOKMARK_BACKWARD);
}

const char *bookmark_moves(const Bookmark *bookmark)
{
    return bookmark->game + (bookmark_is_backward(bookmark) ? strlen(BOOKMARK_BACKWARD) : 0);
}
