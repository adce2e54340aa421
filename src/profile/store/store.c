/* Play never waits for the progress file, and never loses a move to it. Every update joins the
 * `unsaved` queue, and write_unsaved() tries to empty that into the file:
 *
 *     the file takes it     the queue is emptied, and reads go to the file
 *     it is locked or full  reads go to the stand-in: a copy in memory, with the queue written to
 * it it is damaged         it is set aside, and a new file is made from the stand-in it is too new
 * it is left alone, and the stand-in begins empty
 *
 * What is still in the queue at the end goes into a file beside it; see side_files.h. */
#include "profile/store/store.h"

#include "base/files.h"
#include "profile/store/dated_backups.h"
#include "profile/store/salvage.h"
#include "profile/store/schema.h"
#include "profile/store/side_files.h"
#include "profile/store/update_write.h"

enum { LAUNCH_MILLISECONDS = 200, PLAY_MILLISECONDS = 10, COMMAND_MILLISECONDS = 5000 };

struct Store {
    char *path;
    int patience_ms; /* with a lock, once the file is open */
    Checking checking;
    Database *file;       /* NULL while it cannot be opened */
    Database *stand_in;   /* NULL while the file is up to date */
    int stand_in_failure; /* why it lacks some of the file's rows, or SQLITE_OK */
    Updates unsaved;
    int result;  /* of the last try at the file */
    char *aside; /* where a damaged file went, until the player has been told */
    char *copy;  /* the one that made up for the damage, likewise */
    int revision, data_version;
};

const char *store_reason(int result)
{
    static const char *const words[] = {[SQLITE_BUSY] = N_("another program is using it"),
                                        [SQLITE_FULL] = N_("the disk is full"),
                                        [SQLITE_IOERR] = N_("the disk is full or failing"),
                                        [SQLITE_READONLY] = N_("permission is denied"),
                                        [SQLITE_PERM] = N_("permission is denied")};
    if (result == SQLITE_NEWER_SCHEMA)
        return _("it is from a newer Boxman");
    bool is_common = result < COUNT_OF(words) && words[result];
    return is_common ? translate(words[result]) : sqlite3_errstr(result);
}

static void drop_stand_in(Store *store)
{
    database_close(store->stand_in);
    store->stand_in = NULL;
    store->stand_in_failure = SQLITE_OK;
}

static Updates readable_rows(Store *store)
{
    Updates rows = {0};
    if (store->result == SQLITE_NEWER_SCHEMA) {
        store->stand_in_failure = SQLITE_NEWER_SCHEMA;
    } else if (store->file) { /* to open it again would drop its locks */
        rows = salvage_database(store->file);
        store->stand_in_failure = database_take_failure(store->file);
    } else if (system_file_info(store->path).is_regular) {
        rows = salvage(store->path, &store->stand_in_failure);
    }
    return rows;
}

static void need_stand_in(Store *store)
{
    if (store->stand_in)
        return;
    store->revision++;
    if (store->file)
        store->stand_in = database_copy_to_memory(store->file);
    if (!store->stand_in) {
        store->stand_in = schema_in_memory();
        Updates readable = readable_rows(store);
        updates_write(&readable, store->stand_in);
        updates_free(&readable);
        side_files_merge(store->path, store->stand_in, false);
    }
    updates_write(&store->unsaved, store->stand_in);
}

static void open_file(Store *store, int patience_ms)
{
    char *folder = path_parent(store->path);
    folder_make(folder, NULL);
    free(folder);
    store->file = schema_open(store->path, patience_ms, store->checking, &store->result);
    if (database_is_damage(store->result)) {
        need_stand_in(store);
        if (!store->copy)
            store->copy = dated_backups_merge_newest(store->path, store->stand_in);
        char *aside = side_files_replace_damaged(store->path, store->stand_in, &store->result);
        if (!aside)
            return;
        string_take(&store->aside, aside);
        store->file = schema_open(store->path, patience_ms, store->checking, &store->result);
    }
    if (!store->file)
        return;
    database_set_patience(store->file, store->patience_ms);
    side_files_merge(store->path, store->file, true);
    store->revision++;
}

static void close_file(Store *store)
{
    drop_stand_in(store); /* a copy of a damaged file is damaged too */
    database_close(store->file);
    store->file = NULL;
}

static void write_unsaved(Store *store, int patience_ms)
{
    if (store->file && database_has_moved(store->file))
        close_file(store);
    if (!store->file)
        open_file(store, patience_ms);
    if (store->file && store->unsaved.count)
        store->result = updates_write(&store->unsaved, store->file);
    if (store->result == SQLITE_OK) {
        store->revision += store->stand_in != NULL;
        updates_free(&store->unsaved);
        drop_stand_in(store);
        return;
    }
    if (store->file && database_is_damage(store->result)) {
        store->checking = CHECK_ALWAYS;
        close_file(store);
    }
    need_stand_in(store);
}

static StoreState report(Store *store, Error *notice)
{
    if (store->result == SQLITE_NEWER_SCHEMA) {
        error_set(
            notice,
            _("%s is from a newer Boxman and is left untouched, so progress is not being saved."),
            store->path);
        return STORE_NEWER;
    }
    if (store->result != SQLITE_OK) {
        error_set(
            notice,
            store->file
                ? _("Progress could not be saved to %s (%s). Play goes on, and saving will be tried again.")
                : _("Progress is not being saved: %s cannot be written (%s)."),
            store->path, store_reason(store->result));
        return STORE_UNWRITABLE;
    }
    if (!store->aside)
        return STORE_OK;
    if (store->copy)
        error_set(
            notice,
            _("The progress file was damaged. It is kept as %s, and what could be read from it was merged with the automatic copy %s."),
            store->aside, path_name(store->copy));
    else
        error_set(
            notice,
            _("The progress file was damaged. It is kept as %s, and what could be read from it was copied."),
            store->aside);
    string_set(&store->aside, NULL);
    string_set(&store->copy, NULL);
    return STORE_REPLACED;
}

Store *store_open(const char *path, Patience patience, StoreState *state, Error *notice)
{
    bool is_window = patience == PATIENCE_OF_A_WINDOW;
    Store *store = NEW(Store);
    *store = (Store){.path = system_native_path(path),
                     .patience_ms = is_window ? PLAY_MILLISECONDS : COMMAND_MILLISECONDS,
                     .checking = is_window ? CHECK_IF_QUICK : CHECK_ALWAYS};
    write_unsaved(store, is_window ? LAUNCH_MILLISECONDS : COMMAND_MILLISECONDS);
    *state = report(store, notice);
    return store;
}

StoreState store_catch_up(Store *store, Error *notice)
{
    write_unsaved(store, 0);
    return report(store, notice);
}

bool store_close(Store *store)
{
    if (store->unsaved.count)
        write_unsaved(store, LAUNCH_MILLISECONDS);
    bool kept = !store->unsaved.count;
    if (!kept && store->result != SQLITE_NEWER_SCHEMA)
        kept = side_files_keep_unsaved(store->path, &store->unsaved);
    close_file(store);
    updates_free(&store->unsaved);
    free(store->aside);
    free(store->copy);
    free(store->path);
    free(store);
    return kept;
}

void store_update_all(Store *store, Updates *updates)
{
    for (int i = 0; i < updates->count; i++) {
        Update update = updates->items[i];
        store->revision += update.kind == UPDATE_SOLUTION || update.kind == UPDATE_SOLUTION_FACTS ||
                           update.kind == UPDATE_NO_SOLUTION;
        if (store->stand_in)
            update_write(&update, store->stand_in, &(bool){false});
        updates_add(&store->unsaved, update);
    }
    ARRAY_FREE(updates);
    /* Opening a file can be slow, and is left to store_catch_up(). */
    if (store->file)
        write_unsaved(store, 0);
}

void store_update(Store *store, Update update)
{
    Updates one = {0};
    ARRAY_PUSH(&one, update);
    store_update_all(store, &one);
}

void store_distrust(Store *store)
{
    store->checking = CHECK_ALWAYS;
    close_file(store);
    write_unsaved(store, LAUNCH_MILLISECONDS);
}

bool store_has_unsaved(const Store *store)
{
    return store->unsaved.count > 0;
}

bool store_is_behind(const Store *store)
{
    return store->aside || (store->stand_in && store->result != SQLITE_NEWER_SCHEMA);
}

Database *store_database(Store *store)
{
    return store->stand_in ? store->stand_in : store->file;
}

int store_revision(Store *store)
{
    int version = store->data_version;
    database_read_number(store_database(store), "PRAGMA data_version", &version);
    store->revision += version != store->data_version;
    store->data_version = version;
    return store->revision;
}

bool store_cannot_read(const char *name, int result, Error *error)
{
    return error_set(error, _("%s: cannot be read (%s)"), name, store_reason(result));
}

bool store_reads_succeeded(Store *store, Error *error)
{
    int failure = database_take_failure(store_database(store));
    if (failure == SQLITE_OK)
        return true;
    if (database_is_damage(failure))
        store_distrust(store);
    return store_cannot_read(store->path, failure, error);
}

bool store_gave_everything(Store *store, Error *error)
{
    if (store->stand_in_failure != SQLITE_OK)
        return store_cannot_read(store->path, store->stand_in_failure, error);
    return store_reads_succeeded(store, error);
}

const char *store_path(const Store *store)
{
    return store->path;
}
