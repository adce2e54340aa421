#include "profile/transfer/restore.h"

#include "profile/settings.h"
#include "profile/store/merge.h"
#include "profile/store/schema.h"
#include "profile/store/store.h"

enum { LOCK_MILLISECONDS = 2000 };

static bool read_backup(const char *path, Members *members, Error *error)
{
    Text bytes = {0};
    bool read = file_read_up_to(path, BACKUP_LIMIT, &bytes, error);
    if (read && !backup_zip_read((Slice){bytes.data, bytes.length}, members, error))
        read = error_prefix(error, path);
    text_free(&bytes);
    return read;
}

static bool read_progress(const Member *member, Updates *updates, Error *error)
{
    if (!member)
        return error_set(error, _("it is not a Boxman backup"));
    /* As SQLite's manual for sqlite3_deserialize() asks, the image is taken out of WAL mode. */
    enum { WRITE_VERSION = 18, READ_VERSION = 19 };
    unsigned char *image = (unsigned char *)member->bytes.data;
    sqlite3_int64 size = (sqlite3_int64)member->bytes.length;
    if (size <= READ_VERSION)
        return error_set(error, _("it is not a Boxman backup"));
    image[WRITE_VERSION] = image[READ_VERSION] = 1;
    Database *database = database_in_memory();
    sqlite3_db_config(database_handle(database), SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_deserialize(database_handle(database), "main", image, size, size,
                        SQLITE_DESERIALIZE_READONLY);
    int result = merge_read(database, updates);
    database_close(database);
    if (result == SQLITE_EMPTY)
        return error_set(error, _("it is not a Boxman backup"));
    if (result != SQLITE_OK)
        return error_set(error, _("%s: cannot be read (%s)"), member->name, store_reason(result));
    return true;
}

static bool has_keys_for(const Settings *settings, const char *action)
{
    for (int i = 0; i < settings->keys.count; i++)
        if (string_equals_nocase(settings->keys.items[i].action, action))
            return true;
    return false;
}

/* The file lists every setting, so only one that differs from the usual is known to be chosen. */
static void fill_in_settings(Settings *own, const Settings *restored)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (own->values[setting] == setting_info(setting)->usual)
            own->values[setting] = restored->values[setting];
    if (!own->skin)
        own->skin = string_copy(restored->skin);
    for (int i = 0; i < restored->keys.count; i++) {
        const KeySetting *key = &restored->keys.items[i];
        if (!has_keys_for(own, key->action))
            settings_set_keys(own, key->action, key->keys);
    }
}

static bool merge_settings_file(const char *path, const char *restored_path, Error *error)
{
    Settings own, restored;
    Strings problems = {0};
    settings_load(&own, path, &problems);
    settings_load(&restored, restored_path, &problems);
    fill_in_settings(&own, &restored);
    bool saved = settings_save(&own, path, error);
    settings_free(&restored);
    settings_free(&own);
    strings_free(&problems);
    return saved;
}

static bool merge_settings(const Member *member, Error *error)
{
    if (!member)
        return true;
    char *path = path_user_config(BACKUP_SETTINGS), *scratch = string_format("%s.restoring", path);
    bool merged;
    if (system_file_info(path).exists)
        merged = restore_write(scratch, &member->bytes, error) &&
                 merge_settings_file(path, scratch, error);
    else
        merged = restore_write(path, &member->bytes, error);
    system_remove_file(scratch);
    free(scratch);
    free(path);
    return merged;
}

/* The places come last among the updates. They wait until the packs have their names. */
static bool merge(const char *file, Members *members, Updates *updates, RestoreReport *report,
                  Error *error)
{
    Updates records = *updates;
    while (records.count && ARRAY_LAST(&records).kind == UPDATE_PLACE)
        records.count--;
    Updates places = {.count = updates->count - records.count};
    places.items = places.count ? &updates->items[records.count] : NULL;

    int result;
    Database *database = schema_open(file, LOCK_MILLISECONDS, CHECK_IF_QUICK, &result);
    if (database)
        result = merge_write(&records, database);
    bool merged = result == SQLITE_OK ||
                  error_set(error, _("Nothing was restored: %s cannot be written (%s)."), file,
                            store_reason(result));
    merged = merged && restore_files(members, &places, report, error) &&
             merge_settings(backup_find(members, BACKUP_SETTINGS), error);
    if (merged)
        result = merge_write(&places, database);
    if (merged && result != SQLITE_OK)
        merged = error_set(error, _("%s: cannot be written (%s)"), file, store_reason(result));
    database_close(database);
    return merged;
}

bool restore_backup(const char *progress_file, const char *path, RestoreReport *report,
                    Error *error)
{
    *report = (RestoreReport){0};
    Members members = {0};
    Updates updates = {0};
    bool sound = read_backup(path, &members, error);
    if (sound && !read_progress(backup_find(&members, BACKUP_PROGRESS), &updates, error))
        sound = error_prefix(error, path);
    bool restored = sound && merge(progress_file, &members, &updates, report, error);
    updates_free(&updates);
    members_free(&members);
    return restored;
}
