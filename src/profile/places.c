#include "profile/places.h"

Place place_load(Progress *progress, const char *pack)
{
    Place place = {0};
    sqlite3_stmt *row = database_prepare(
        store_database(progress_store(progress)),
        "SELECT pack, position, board, title FROM places WHERE ?1 IS NULL OR pack = ?1 ORDER BY rowid DESC LIMIT 1",
        "s", pack);
    while (database_next_row(row)) {
        place_free(&place);
        place = (Place){.pack = database_copy_text(row, 0),
                        .index = sqlite3_column_int(row, 1),
                        .board = database_copy_text(row, 2),
                        .title = database_copy_text(row, 3)};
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
