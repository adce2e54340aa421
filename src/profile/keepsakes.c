#include "profile/keepsakes.h"

Bookmarks bookmarks_load(Progress *progress, const char *board)
{
    Bookmarks bookmarks = {0};
    sqlite3_stmt *row = database_prepare(
        store_database(progress_store(progress)),
        "SELECT name, game, helped FROM bookmarks WHERE board = ? ORDER BY rowid", "s", board);
    while (database_next_row(row))
        ARRAY_PUSH(&bookmarks, (Bookmark){database_copy_text(row, 0), database_copy_text(row, 1),
                                          sqlite3_column_int(row, 2)});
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

int high_score(Progress *progress, const char *game)
{
    int score = 0;
    sqlite3_stmt *row = database_prepare(store_database(progress_store(progress)),
                                         "SELECT score FROM scores WHERE game = ?", "s", game);
    while (database_next_row(row))
        score = sqlite3_column_int(row, 0);
    return score;
}

void high_score_offer(Progress *progress, const char *game, int score)
{
    store_update(progress_store(progress),
                 (Update){.kind = UPDATE_SCORE, .name = string_copy(game), .number = score});
}

Place place_load(Progress *progress, const char *pack)
{
    Place place = {0};
    sqlite3_stmt *row = database_prepare(
        store_database(progress_store(progress)),
        "SELECT pack, position, board, title FROM places WHERE ?1 IS NULL OR pack = ?1 ORDER BY rowid DESC LIMIT 1",
        "s", pack);
    while (database_next_row(row)) {
        place_free(&place);
        place = (Place){database_copy_text(row, 0), sqlite3_column_int(row, 1),
                        database_copy_text(row, 2), database_copy_text(row, 3)};
    }
    return place;
}

void place_save(Progress *progress, const Place *place)
{
    store_update(progress_store(progress), (Update){.kind = UPDATE_PLACE,
                                                    .name = string_copy(place->pack),
                                                    .number = place->index,
                                                    .board = string_copy(place->board),
                                                    .title = string_copy(place->title)});
}

void place_free(Place *place)
{
    free(place->pack);
    free(place->board);
    free(place->title);
    *place = (Place){0};
}
