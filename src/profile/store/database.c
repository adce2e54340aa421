#include "profile/store/database.h"

#include "base/system_files.h"

typedef struct {
    const char *sql;
    sqlite3_stmt *statement;
} Prepared;

struct Database {
    sqlite3 *handle;
    ARRAY(Prepared) prepared;
    int failure;
};

sqlite3 *database_handle(Database *database)
{
    return database->handle;
}

static sqlite3_stmt *statement_for(Database *database, const char *sql)
{
    for (int i = 0; i < database->prepared.count; i++)
        if (database->prepared.items[i].sql == sql)
            return database->prepared.items[i].statement;
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL);
    if (statement)
        ARRAY_PUSH(&database->prepared, (Prepared){sql, statement});
    return statement;
}

sqlite3_stmt *database_prepare(Database *database, const char *sql, const char *const *texts)
{
    sqlite3_stmt *statement = statement_for(database, sql);
    for (int i = 0; statement && texts && i < sqlite3_bind_parameter_count(statement); i++)
        sqlite3_bind_text(statement, i + 1, texts[i], -1, SQLITE_STATIC);
    return statement;
}

int database_finish(Database *database, sqlite3_stmt *statement)
{
    if (!statement)
        return sqlite3_errcode(database->handle);
    while (sqlite3_step(statement) == SQLITE_ROW)
        continue;
    return sqlite3_reset(statement);
}

bool database_next_row(Database *database, sqlite3_stmt *statement)
{
    if (statement && sqlite3_step(statement) == SQLITE_ROW)
        return true;
    int result = statement ? sqlite3_reset(statement) : sqlite3_errcode(database->handle);
    if (database->failure == SQLITE_OK)
        database->failure = result;
    return false;
}

int database_take_failure(Database *database)
{
    int failure = database->failure;
    database->failure = SQLITE_OK;
    return failure;
}

char *database_copy_text(sqlite3_stmt *statement, int column)
{
    return string_copy((const char *)sqlite3_column_text(statement, column));
}

int database_run(Database *database, const char *script)
{
    return sqlite3_exec(database->handle, script, NULL, NULL, NULL);
}

int database_read_number(Database *database, const char *sql, int *number)
{
    sqlite3_stmt *statement = NULL;
    int result = sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL);
    if (result != SQLITE_OK)
        return result;
    if (sqlite3_step(statement) == SQLITE_ROW)
        *number = sqlite3_column_int(statement, 0);
    return sqlite3_finalize(statement);
}

int database_end_transaction(Database *database, int result)
{
    int failed_read = database_take_failure(database);
    if (result == SQLITE_OK)
        result = failed_read;
    if (result == SQLITE_OK)
        result = database_run(database, "COMMIT");
    if (result != SQLITE_OK)
        database_run(database, "ROLLBACK");
    return result;
}

/* Only SQLite's own word counts. Any other failure may be ours, or pass. */
bool database_is_damage(int result)
{
    return result == SQLITE_CORRUPT || result == SQLITE_NOTADB;
}

int database_check(Database *database)
{
    sqlite3_stmt *check = database_prepare(database, "PRAGMA quick_check(1)", NULL);
    if (!check)
        return sqlite3_errcode(database->handle);
    bool faulted = sqlite3_step(check) == SQLITE_ROW &&
                   !string_equals((const char *)sqlite3_column_text(check, 0), "ok");
    int result = sqlite3_reset(check);
    return faulted ? SQLITE_CORRUPT : result;
}

static bool has_log(const char *path)
{
    char *log = string_format("%s-wal", path);
    bool has = system_file_info(log).size > 0;
    free(log);
    return has;
}

/* Sorting is done in memory, so that a full disk can still be read from. */
static Database *open_with(const char *name, int flags, int *result)
{
    Database *database = NEW(Database);
    *result = sqlite3_open_v2(name, &database->handle, flags, NULL);
    if (*result == SQLITE_OK)
        *result = database_run(database, "PRAGMA temp_store = MEMORY");
    return database;
}

Database *database_connect(const char *path, int *result)
{
    return open_with(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, result);
}

void database_abandon(Database *database, const char *path)
{
    if (database->handle)
        sqlite3_db_config(database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log(path), NULL);
    database_close(database);
}

/* Under another name until it is whole, so that a kill leaves no half of a copy. */
int database_copy_to_file(Database *database, const char *path)
{
    char *partial = string_format("%s.partial", path);
    system_remove_file(partial);
    const char *name = partial;
    int result = database_finish(database, database_prepare(database, "VACUUM INTO ?", &name));
    if (result == SQLITE_OK && !system_move_file(partial, path))
        result = SQLITE_PERM;
    system_remove_file(partial);
    free(partial);
    return result;
}

Database *database_in_memory(void)
{
    return database_connect(":memory:", &(int){0});
}

Database *database_from_image(unsigned char *image, int64_t size, unsigned flags)
{
    enum { WRITE_VERSION = 18, READ_VERSION = 19 }; /* see the manual for sqlite3_deserialize() */
    if (size > READ_VERSION)
        image[WRITE_VERSION] = image[READ_VERSION] = 1;
    Database *database = database_in_memory();
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_deserialize(database->handle, "main", image, size, size, flags);
    return database;
}

Database *database_copy_to_memory(Database *original)
{
    Database *copy = database_in_memory();
    sqlite3_backup *backup = sqlite3_backup_init(copy->handle, "main", original->handle, "main");
    bool copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    sqlite3_backup_finish(backup);
    if (copied)
        return copy;
    database_close(copy);
    return NULL;
}

/* An immutable file is read without its log. With a log, exclusive mode keeps the log's index in
 * memory, and the "none" file system makes that exclusive lock a pretence. */
Database *database_peek(const char *path)
{
    Text uri = {0};
    text_add(&uri, "file:");
    for (const char *c = path; *c; c++) /* two slashes would begin a host's name */
        text_add_format(&uri, strchr("%?#/", *c) ? "%%%02X" : "%c", *c);
    if (has_log(path))
        text_add_format(&uri, "?vfs=%s-none", sqlite3_vfs_find(NULL)->zName);
    else
        text_add(&uri, "?immutable=1");
    Database *database = open_with(uri.data, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, &(int){0});
    text_free(&uri);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    database_run(database, "PRAGMA locking_mode = EXCLUSIVE");
    return database;
}

void database_close(Database *database)
{
    if (!database)
        return;
    for (int i = 0; i < database->prepared.count; i++)
        sqlite3_finalize(database->prepared.items[i].statement);
    ARRAY_FREE(&database->prepared);
    sqlite3_close(database->handle);
    free(database);
}

bool database_has_moved(Database *database)
{
    int moved = 0;
    sqlite3_file_control(database->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
}

void database_set_patience(Database *database, int milliseconds)
{
    sqlite3_busy_timeout(database->handle, milliseconds);
}
