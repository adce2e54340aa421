#include "profile/restore.h"

#include "profile/backup_zip.h"
#include "profile/salvage.h"
#include "profile/schema.h"
#include "profile/settings.h"
#include "profile/store.h"

enum { LOCK_MILLISECONDS = 2000 };

/* A file or a folder that lies directly on a shelf, or a loose file. It is restored as a whole. */
typedef struct {
    const Member *members;
    int count;
    size_t name_length; /* of what their names share, as in "skins/wood" */
} Item;

static bool read_backup(const char *path, Members *members, Error *error)
{
    Text bytes = {0};
    bool read = system_read_file(string_equals(path, "-") ? NULL : path, BACKUP_LIMIT, &bytes);
    if (!read)
        error_set(error, _("%s: cannot be read (%s)"), path, error_of_system());
    else if (!backup_zip_read((Slice){bytes.data, bytes.length}, members, error))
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
    int version = 0, result = schema_check(database);
    database_read_number(database, "PRAGMA user_version", &version);
    if (result == SQLITE_OK)
        *updates = salvage_database(database);
    database_close(database);
    if (result != SQLITE_OK)
        return error_set(error, _("%s: cannot be read (%s)"), member->name, store_reason(result));
    if (version == 0)
        return error_set(error, _("it is not a Boxman backup"));
    return true;
}

static bool merge_progress(const char *file, Updates *updates, Error *error)
{
    int result;
    Database *database = schema_open(file, LOCK_MILLISECONDS, CHECK_IF_QUICK, &result);
    updates_yield(updates);
    if (database)
        result = updates_write(updates, database);
    database_close(database);
    if (result != SQLITE_OK)
        return error_set(error, _("Nothing was restored: %s cannot be written (%s)."), file,
                         store_reason(result));
    return true;
}

static bool write_member(const Member *member, const char *path, Error *error)
{
    char *folder = path_parent(path);
    Slice bytes = {.data = text_string(&member->bytes), .length = member->bytes.length};
    bool written = folder_make(folder, error) && file_write(path, bytes, error);
    free(folder);
    return written;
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
        merged = write_member(member, scratch, error) && merge_settings_file(path, scratch, error);
    else
        merged = write_member(member, path, error);
    system_remove_file(scratch);
    free(scratch);
    free(path);
    return merged;
}

/* Its name_length is 0 if the member belongs to no item. */
static Item item_at(const Members *members, int index)
{
    Item item = {.members = &members->list.items[index], .count = 1};
    const char *name = item.members->name;
    size_t shelf = strcspn(name, "/");
    if (backup_is_loose_file(name))
        item.name_length = shelf;
    else if (name[shelf] && name[shelf + 1] != '/' && backup_is_shelf((Slice){name, shelf}))
        item.name_length = shelf + 1 + strcspn(name + shelf + 1, "/");
    while (item.name_length && index + item.count < members->list.count &&
           strncmp(item.members[item.count].name, name, item.name_length + 1) == 0)
        item.count++;
    return item;
}

/* The backup may come from a system that allows more names than this one. */
static char *join_legally(const char *folder, const char *name)
{
    char *path = string_copy(folder);
    for (name += strspn(name, "/"); *name; name += strspn(name, "/")) {
        char *part = slice_copy((Slice){name, strcspn(name, "/")});
        name += strlen(part);
        string_take(&part, path_legal_name(part));
        string_take(&path, path_join(path, part));
        free(part);
    }
    return path;
}

static bool item_is_folder(Item item)
{
    return item.members->name[item.name_length] == '/';
}

/* "name.sok" for the first, then "name 2.sok" and so on. */
static char *place_for(Item item, int number)
{
    char *name = slice_copy((Slice){item.members->name, item.name_length});
    const char *extension = item_is_folder(item) ? name + strlen(name) : path_extension(name);
    if (number > 1)
        string_take(&name,
                    string_format("%.*s %d%s", (int)(extension - name), name, number, extension));
    char *profile = path_user_data(""), *place = join_legally(profile, name);
    free(profile);
    free(name);
    return place;
}

static bool holds_the_same(const char *path, const Member *member)
{
    Text bytes = {0};
    bool same = system_file_info(path).is_regular &&
                system_read_file(path, member->bytes.length, &bytes) &&
                bytes.length == member->bytes.length &&
                memcmp(text_string(&bytes), text_string(&member->bytes), bytes.length) == 0;
    text_free(&bytes);
    return same;
}

/* Whether each of its files is either missing there or the same. */
static bool fits(Item item, const char *place)
{
    FileInfo info = system_file_info(place);
    bool fit = !info.exists || info.is_folder == item_is_folder(item);
    for (int i = 0; fit && i < item.count; i++) {
        char *path = join_legally(place, item.members[i].name + item.name_length);
        fit = !system_file_info(path).exists || holds_the_same(path, &item.members[i]);
        free(path);
    }
    return fit;
}

static bool merge_item(Item item, RestoreReport *report, Error *error)
{
    int number = 1;
    char *place = place_for(item, number);
    while (!fits(item, place)) {
        number++;
        string_take(&place, place_for(item, number));
    }
    bool written = true, is_new = false;
    for (int i = 0; written && i < item.count; i++) {
        char *path = join_legally(place, item.members[i].name + item.name_length);
        if (!system_file_info(path).exists) {
            is_new = true;
            written = write_member(&item.members[i], path, error);
        }
        free(path);
    }
    report->added += is_new;
    report->renamed += is_new && number > 1;
    free(place);
    return written;
}

static bool merge_files(const Members *members, RestoreReport *report, Error *error)
{
    for (int i = 0; i < members->list.count;) {
        Item item = item_at(members, i);
        if (item.name_length && !merge_item(item, report, error))
            return false;
        i += item.count;
    }
    return true;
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
    bool restored = sound && merge_progress(progress_file, &updates, error) &&
                    merge_files(&members, report, error) &&
                    merge_settings(backup_find(&members, BACKUP_SETTINGS), error);
    updates_free(&updates);
    members_free(&members);
    return restored;
}
