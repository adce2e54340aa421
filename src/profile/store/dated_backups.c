#include "profile/store/dated_backups.h"

#include "base/files.h"
#include "profile/store/schema.h"
#include "profile/store/side_files.h"

enum { LOCK_MILLISECONDS = 200, STEPS_BETWEEN_LOOKS = 1000 };

static const char dated[] = "progress-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].db";

/* The new one stays even if the clock has been put back. */
static void delete_oldest(const char *folder, const char *new_copy)
{
    Strings paths = side_files_matching(folder, dated);
    int others_kept = 0;
    for (int i = paths.count - 1; i >= 0; i--)
        if (!string_equals(paths.items[i], new_copy) && ++others_kept >= DATED_BACKUPS_KEPT)
            system_remove_file(paths.items[i]);
    strings_free(&paths);
}

static void keep_copy(Database *database, const char *path, const char *date)
{
    char *folder = schema_backups_folder(path);
    char *copy = string_format("%s/progress-%s.db", folder, date);
    int has_progress = 0;
    database_read_number(database,
                         "SELECT EXISTS (SELECT 1 FROM boards) OR EXISTS (SELECT 1 FROM scores)",
                         &has_progress);
    if (has_progress && !system_file_info(copy).exists) {
        folder_make(folder, NULL);
        if (database_copy_to_file(database, copy) == SQLITE_OK)
            delete_oldest(folder, copy);
    }
    free(copy);
    free(folder);
}

static int is_cancelled(void *context)
{
    const atomic_bool *const *cancel = context;
    return **cancel;
}

int dated_backups_keep(const char *path, const char *date, const atomic_bool *cancel)
{
    if (!system_file_info(path).is_regular)
        return SQLITE_CANTOPEN;
    int result;
    Database *database = database_connect(path, &result);
    if (result == SQLITE_OK) {
        database_set_patience(database, LOCK_MILLISECONDS);
        sqlite3_progress_handler(database_handle(database), STEPS_BETWEEN_LOOKS, is_cancelled,
                                 (void *)&cancel);
        result = schema_check(database);
    }
    if (result == SQLITE_OK)
        keep_copy(database, path, date);
    database_abandon(database, path);
    return result;
}

char *dated_backups_merge_newest(const char *path, Database *database)
{
    char *folder = schema_backups_folder(path), *merged = NULL;
    Strings paths = side_files_matching(folder, dated);
    for (int i = paths.count - 1; !merged && i >= 0; i--)
        if (side_files_merge_if_sound(paths.items[i], database))
            merged = string_copy(paths.items[i]);
    if (!merged) {
        merged = path_join(folder, "progress-schema-1.db");
        if (!side_files_merge_if_sound(merged, database))
            string_set(&merged, NULL);
    }
    strings_free(&paths);
    free(folder);
    return merged;
}
