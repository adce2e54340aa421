#include "profile/keepsakes.h"

static bool write(Progress *progress, sqlite3_stmt *statement, Error *error)
{
    return database_finish(statement) || progress_write_failed(progress, error);
}

Bookmarks bookmarks_load(Progress *progress, const char *board)
{
    Bookmarks bookmarks = {0};
    sqlite3_stmt *row = database_prepare(
        progress_database(progress),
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

bool bookmark_save(Progress *progress, const char *board, const Bookmark *bookmark, Error *error)
{
    return write(progress,
                 database_prepare(progress_database(progress),
                                  "REPLACE INTO bookmarks VALUES (?, ?, ?, ?)", "sssi", board,
                                  bookmark->name, bookmark->game, (int)bookmark->helped),
                 error);
}

bool bookmark_delete(Progress *progress, const char *board, const char *name, Error *error)
{
    return write(progress,
                 database_prepare(progress_database(progress),
                                  "DELETE FROM bookmarks WHERE board = ? AND name = ?", "ss", board,
                                  name),
                 error);
}

int high_score(Progress *progress, const char *game)
{
    int score = 0;
    sqlite3_stmt *row = database_prepare(progress_database(progress),
                                         "SELECT score FROM scores WHERE game = ?", "s", game);
    while (database_next_row(row))
        score = sqlite3_column_int(row, 0);
    return score;
}

bool high_score_offer(Progress *progress, const char *game, int score, Error *error)
{
    return write(
        progress,
        database_prepare(
            progress_database(progress),
            "INSERT INTO scores VALUES (?, ?) ON CONFLICT DO UPDATE SET score = max(score, excluded.score)",
            "si", game, score),
        error);
}

Place place_load(Progress *progress, const char *pack)
{
    Place place = {0};
    sqlite3_stmt *row = database_prepare(
        progress_database(progress),
        "SELECT pack, position, board, title FROM places WHERE ?1 IS NULL OR pack = ?1 ORDER BY rowid DESC LIMIT 1",
        "s", pack);
    while (database_next_row(row)) {
        place_free(&place);
        place = (Place){database_copy_text(row, 0), sqlite3_column_int(row, 1),
                        database_copy_text(row, 2), database_copy_text(row, 3)};
    }
    return place;
}

/* Replacing a row gives it the highest rowid, which is what makes it the last place. */
bool place_save(Progress *progress, const Place *place, Error *error)
{
    return write(progress,
                 database_prepare(progress_database(progress),
                                  "REPLACE INTO places VALUES (?, ?, ?, ?)", "siss", place->pack,
                                  place->index, place->board, place->title),
                 error);
}

void place_free(Place *place)
{
    free(place->pack);
    free(place->board);
    free(place->title);
    *place = (Place){0};
}
