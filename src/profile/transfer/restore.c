#include "profile/transfer/restore.h"

#include "formats/bytes/encoding.h"
#include "profile/store/merge.h"
#include "profile/store/schema.h"
#include "profile/store/store.h"

enum { LOCK_MILLISECONDS = 2000 };

static bool read_progress(const Member *member, Updates *updates, Error *error)
{
    enum { SHORTEST_HEADER = 20 };
    int result = SQLITE_EMPTY;
    if (member && member->bytes.length >= SHORTEST_HEADER) {
        Database *database =
            database_from_image((unsigned char *)member->bytes.data, (int64_t)member->bytes.length,
                                SQLITE_DESERIALIZE_READONLY);
        result = merge_read(database, updates);
        database_close(database);
    }
    if (result == SQLITE_EMPTY)
        return error_set(error, _("it is not a Boxman backup"));
    return result == SQLITE_OK || store_cannot_read(member->name, result, error);
}

/* The file lists every setting, so only one that differs from the usual is known to be chosen. */
static void fill_in_settings(Settings *own, const Settings *restored)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (own->values[setting] == setting_info(setting)->usual)
            own->values[setting] = restored->values[setting];
    if (!own->skins.count)
        settings_set_skins(own, &restored->skins);
    for (int i = 0; i < restored->keys.count; i++) {
        const KeySetting *key = &restored->keys.items[i];
        if (!settings_keys(own, key->action))
            settings_set_keys(own, key->action, key->keys);
    }
}

static bool merge_settings(int player, Member *member, Error *error)
{
    if (!member)
        return true;
    char *path = player_settings_path(player);
    bool merged;
    if (system_file_info(path).exists) {
        Settings own, restored;
        Strings problems = {0};
        settings_load(&own, path, &problems);
        settings_parse(&restored, &member->bytes, member->name, &problems);
        fill_in_settings(&own, &restored);
        merged = settings_save(&own, path, error);
        settings_free(&restored);
        settings_free(&own);
        strings_free(&problems);
    } else {
        merged = file_write_with_folder(path, text_slice(&member->bytes), error);
    }
    free(path);
    return merged;
}

static bool read_player(const Members *members, const char *folder, RestoredPlayers *players,
                        Error *error)
{
    RestoredPlayer player = {
        .name = backup_find(members, label("%s" PLAYER_NAME_FILE, folder).text),
        .settings = backup_find(members, label("%s" BACKUP_SETTINGS, folder).text)};
    bool read = read_progress(backup_find(members, label("%s" BACKUP_PROGRESS, folder).text),
                              &player.updates, error);
    ARRAY_PUSH(players, player);
    return read;
}

/* A zip of the profile's own folder may have gaps in its numbers. */
static bool read_players(const Members *members, RestoredPlayers *players, Error *error)
{
    Strings folders = {0};
    ARRAY_PUSH(&folders, string_copy(""));
    bool read = true;
    for (int i = 0; i < members->list.count; i++) {
        const Member *member = &members->list.items[i];
        const char *name = member->name;
        if (sqlite3_strglob("players/*/" BACKUP_PROGRESS, name) == 0)
            ARRAY_PUSH(&folders, slice_copy(slice_until(slice_of(name), path_name(name))));
        if (sqlite3_strglob("players/*/" BACKUP_PROGRESS "-wal", name) == 0 && member->bytes.length)
            read = error_set(error, _("it is not a Boxman backup"));
    }
    strings_sort(&folders);
    for (int i = 0; read && i < folders.count; i++)
        read = read_player(members, folders.items[i], players, error);
    strings_free(&folders);
    return read;
}

/* As on a new machine, where nobody has played or been given a name. */
static bool top_is_unclaimed(void)
{
    char *name = player_path(TOP_PLAYER, PLAYER_NAME_FILE),
         *path = player_progress_path(TOP_PLAYER);
    int used = players_first() != TOP_PLAYER || system_file_info(name).exists;
    if (!used && system_file_info(path).exists) {
        int result;
        Database *database = schema_open(path, LOCK_MILLISECONDS, CHECK_IF_QUICK, &result);
        used = true;
        if (database)
            database_read_number(
                database, "SELECT EXISTS (SELECT 1 FROM boards) OR EXISTS (SELECT 1 FROM scores)",
                &used);
        database_close(database);
    }
    free(path);
    free(name);
    return !used;
}

/* Who takes the backup's player at this index. */
static int match_player(const RestoredPlayers *players, int index, int chosen, Error *error)
{
    Member *file = players->items[index].name;
    Label name = label(_("Player %d"), index + 1);
    if (file)
        encoding_normalize(&file->bytes);
    bool is_named = file && player_tidy_name(text_string(&file->bytes), &name, NULL);
    if (!is_named && players->count == 1)
        return chosen;
    if (index == 0 && is_named && top_is_unclaimed())
        return player_rename(TOP_PLAYER, name.text, error) ? TOP_PLAYER : NO_PLAYER;
    return players_find_or_add(name.text, error);
}

/* The places come last among the updates. They wait until the packs have their names. */
static Updates records_of(Updates updates)
{
    while (updates.count && ARRAY_LAST(&updates).kind == UPDATE_PLACE)
        updates.count--;
    return updates;
}

static Updates places_of(Updates updates)
{
    int records = records_of(updates).count, count = updates.count - records;
    return (Updates){.items = count ? &updates.items[records] : NULL, .count = count};
}

#define SOLVED_BOARDS "(SELECT board FROM boards JOIN puzzle_solutions USING (puzzle) WHERE credit)"

/* A place at a level that only the backup has solved is out of date, and gives way to its place. */
static int merge_and_move_on(const Updates *updates, Database *database)
{
    int result =
        database_run(database, "CREATE TEMP TABLE unsolved AS"
                               " SELECT pack FROM places WHERE board NOT IN " SOLVED_BOARDS);
    if (result == SQLITE_OK)
        result = merge_write(updates, database);
    if (result == SQLITE_OK)
        result = database_run(database, "DELETE FROM places"
                                        " WHERE pack IN unsolved AND board IN " SOLVED_BOARDS);
    return result;
}

static bool write_updates(int player, Updates updates, bool is_first_change, Error *error)
{
    char *file = player_progress_path(player), *folder = path_parent(file);
    folder_make(folder, NULL);
    free(folder);
    int result;
    Database *database = schema_open(file, LOCK_MILLISECONDS, CHECK_IF_QUICK, &result);
    if (database)
        result = merge_and_move_on(&updates, database);
    database_close(database);
    if (result != SQLITE_OK && is_first_change)
        error_set(error, _("Nothing was restored: %s cannot be written (%s)."), file,
                  store_reason(result));
    else if (result != SQLITE_OK)
        error_set(error, _("%s: cannot be written (%s)"), file, store_reason(result));
    free(file);
    return result == SQLITE_OK;
}

static bool merge(int chosen, Members *members, RestoredPlayers *players, RestoreReport *report,
                  Error *error)
{
    bool merged = true;
    for (int i = 0; merged && i < players->count; i++) {
        RestoredPlayer *part = &players->items[i];
        part->player = match_player(players, i, chosen, error);
        merged = part->player != NO_PLAYER &&
                 write_updates(part->player, records_of(part->updates), i == 0, error);
    }
    merged = merged && restore_files(members, players, report, error);
    for (int i = 0; merged && i < players->count; i++) {
        const RestoredPlayer *part = &players->items[i];
        merged = merge_settings(part->player, part->settings, error) &&
                 write_updates(part->player, places_of(part->updates), false, error);
    }
    report->players = players->count;
    report->first = players->items[0].player;
    return merged;
}

bool restore_backup(int player, const char *path, RestoreReport *report, Error *error)
{
    *report = (RestoreReport){0};
    Members members = {0};
    RestoredPlayers players = {0};
    Text zip = {0};
    if (!file_read_up_to(path, BACKUP_LIMIT, &zip, error))
        return false;
    bool sound = backup_zip_read(text_slice(&zip), &members, error);
    text_free(&zip);
    if (!sound || !read_players(&members, &players, error))
        sound = error_prefix(error, path);
    bool restored = sound && merge(player, &members, &players, report, error);
    for (int i = 0; i < players.count; i++)
        updates_free(&players.items[i].updates);
    ARRAY_FREE(&players);
    members_free(&members);
    return restored;
}
