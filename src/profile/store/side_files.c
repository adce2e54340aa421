/* A file that may hold the player's work is never deleted until it has been read whole and written
 * elsewhere. Work that the progress file would not take is left in a small database beside it, and
 * a damaged file is renamed. Each later start looks for both kinds, and merges what it can. Since
 * an update can be written twice, a crash at any step only means that it is merged again. */
#include "profile/store/side_files.h"

#include "base/paths.h"
#include "profile/store/merge.h"
#include "profile/store/salvage.h"
#include "profile/store/schema.h"

static const char damaged_name[] = "progress-damaged", unsaved_name[] = "progress-unsaved",
                  merged_name[] = "progress-merged";

static char *unused_beside(const char *path, const char *name)
{
    char *folder = path_parent(path), *unused = path_unused(folder, name, ".db");
    free(folder);
    return unused;
}

/* With the files that SQLite keeps beside it. A NULL `to` deletes them. */
static bool move_database(const char *from, const char *to)
{
    static const char *const suffixes[] = {"", "-wal", "-shm", "-journal"};
    bool moved = true;
    for (int i = 0; moved && i < COUNT_OF(suffixes); i++) {
        char *old = string_format("%s%s", from, suffixes[i]),
             *new = string_format("%s%s", string_or(to, ""), suffixes[i]);
        bool done = to ? system_move_file(old, new) : system_remove_file(old);
        moved = done || i > 0;
        free(old);
        free(new);
    }
    return moved;
}

/* The new file is first written as unsaved work, so a crash at any step leaves it to be merged. */
char *side_files_replace_damaged(const char *path, Database *salvaged, int *result)
{
    char *fresh = unused_beside(path, unsaved_name), *aside = unused_beside(path, damaged_name);
    *result = database_copy_to_file(salvaged, fresh);
    if (*result == SQLITE_OK && !move_database(path, aside))
        *result = SQLITE_PERM;
    if (*result == SQLITE_OK) {
        move_database(fresh, path);
    } else {
        move_database(fresh, NULL);
        string_set(&aside, NULL);
    }
    free(fresh);
    return aside;
}

bool side_files_keep_unsaved(const char *path, const Updates *unsaved)
{
    char *side = unused_beside(path, unsaved_name);
    int result;
    Database *database = schema_open(side, 0, CHECK_ALWAYS, &result);
    if (database)
        result = updates_write(unsaved, database);
    database_close(database);
    if (result != SQLITE_OK)
        move_database(side, NULL);
    free(side);
    return result == SQLITE_OK;
}

/* Moves it to an unused name, or for NULL deletes it. */
static void retire(const char *side, const char *name)
{
    char *retired = name ? unused_beside(side, name) : NULL;
    move_database(side, retired);
    free(retired);
}

static int read_if_sound(const char *side, Updates *found)
{
    Database *old = database_peek(side);
    int result = merge_read(old, found);
    database_close(old);
    return result;
}

bool side_files_merge_if_sound(const char *side, Database *database)
{
    Updates found = {0};
    bool merged =
        read_if_sound(side, &found) == SQLITE_OK && merge_write(&found, database) == SQLITE_OK;
    updates_free(&found);
    return merged;
}

/* Only a file that was read whole is deleted. A damaged one is set aside, and one that cannot be
 * read just now waits for the next start. */
static void merge_unsaved(const char *side, Database *database, bool is_the_file)
{
    Updates found = {0};
    int result = read_if_sound(side, &found);
    bool damaged = database_is_damage(result);
    if (damaged)
        found = salvage(side, &(int){0});
    bool readable = result == SQLITE_OK || result == SQLITE_EMPTY || damaged;
    if (readable && updates_write(&found, database) == SQLITE_OK && is_the_file)
        retire(side, damaged ? damaged_name : NULL);
    updates_free(&found);
}

static void merge_set_aside(const char *side, Database *database, bool is_the_file)
{
    /* Version 1.0 left one more empty file at every start. */
    if (is_the_file && system_file_info(side).size == 0)
        retire(side, NULL);
    else if (side_files_merge_if_sound(side, database) && is_the_file)
        retire(side, merged_name);
}

/* So "name.db" comes before "name 2.db", and that before "name 10.db". */
static int compare_by_length(const void *left, const void *right)
{
    const char *a = *(char *const *)left, *b = *(char *const *)right;
    return strlen(a) == strlen(b) ? strcmp(a, b) : (int)strlen(a) - (int)strlen(b);
}

Strings side_files_matching(const char *folder, const char *pattern)
{
    Strings names = {0}, paths = {0};
    system_list_folder(folder, &names);
    for (int i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        if (sqlite3_strglob(pattern, names.items[i]) == 0 && system_file_info(path).is_regular)
            ARRAY_PUSH(&paths, path);
        else
            free(path);
    }
    strings_free(&names);
    ARRAY_SORT(&paths, compare_by_length);
    return paths;
}

void side_files_merge(const char *path, Database *database, bool is_the_file)
{
    char *folder = path_parent(path);
    Strings set_aside = side_files_matching(folder, "progress-damaged*.db");
    Strings unsaved = side_files_matching(folder, "progress-unsaved*.db");
    for (int i = set_aside.count - 1; i >= 0; i--)
        merge_set_aside(set_aside.items[i], database, is_the_file);
    for (int i = 0; i < unsaved.count; i++)
        merge_unsaved(unsaved.items[i], database, is_the_file);
    strings_free(&unsaved);
    strings_free(&set_aside);
    free(folder);
}
