#include "profile/library/places.h"

#include "base/paths.h"
#include "profile/library/library.h"

/* Frees what the place held, and fills it from the row, if there is one. */
static void read_place(Database *database, sqlite3_stmt *row, Place *place)
{
    while (database_next_row(database, row)) {
        place_free(place);
        *place = (Place){.pack = database_copy_text(row, 0),
                         .index = sqlite3_column_int(row, 1),
                         .board = database_copy_text(row, 2),
                         .title = database_copy_text(row, 3)};
    }
}

/* Version 1.0 stored the path of a player's pack, on whatever system the profile then was. */
static void read_place_by_path(Database *database, const char *name, Place *place)
{
    char *ending = string_format("/boxman/levels/%s", name), *path = path_user_data("levels");
    string_take(&path, path_join(path, name));
    string_take(&path, system_absolute_path(path));
    read_place(database,
               database_prepare(
                   database,
                   "SELECT pack, position, board, title FROM places"
                   " WHERE pack = ?1 OR substr(pack, -length(?2)) = ?2 ORDER BY rowid DESC LIMIT 1",
                   "ss", path, ending),
               place);
    free(path);
    free(ending);
}

Place place_load(Progress *progress, const char *pack)
{
    Database *database = store_database(progress_store(progress));
    Place place = {0};
    read_place(database,
               database_prepare(database,
                                "SELECT pack, position, board, title FROM places"
                                " WHERE ?1 IS NULL OR pack = ?1 ORDER BY rowid DESC LIMIT 1",
                                "s", pack),
               &place);
    if (pack && !place.board && slice_starts_with_nocase(slice_of(pack), PLAYERS_PREFIX))
        read_place_by_path(database, pack + strlen(PLAYERS_PREFIX), &place);
    return place;
}

Place place_load_latest(Progress *progress, bool (*is_wanted)(const char *pack))
{
    Database *database = store_database(progress_store(progress));
    sqlite3_stmt *row = database_prepare(database, "SELECT pack FROM places ORDER BY rowid", "");
    char *latest = NULL;
    while (database_next_row(database, row)) {
        char *pack = database_copy_text(row, 0);
        if (pack && is_wanted(pack))
            string_take(&latest, pack);
        else
            free(pack);
    }
    Place place = latest ? place_load(progress, latest) : (Place){0};
    free(latest);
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
