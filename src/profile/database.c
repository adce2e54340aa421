#include "profile/database.h"

#include "base/files.h"

#include <stdarg.h>

enum { RETRY_MILLISECONDS = 10 };

/* Entry N takes a database from version N to N + 1. Released entries never change. */
static const char *const migrations[] = {
    "CREATE TABLE levels (board TEXT PRIMARY KEY, title TEXT, game TEXT, helped INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE solutions (board TEXT NOT NULL, kind TEXT NOT NULL, moves INTEGER NOT NULL,"
    " pushes INTEGER NOT NULL, letters TEXT NOT NULL, PRIMARY KEY (board, kind));"
    "CREATE TABLE bookmarks (board TEXT NOT NULL, name TEXT NOT NULL, game TEXT NOT NULL,"
    " helped INTEGER NOT NULL, PRIMARY KEY (board, name));"
    "CREATE TABLE scores (game TEXT PRIMARY KEY, score INTEGER NOT NULL);"
    "CREATE TABLE places (pack TEXT PRIMARY KEY, position INTEGER NOT NULL, board TEXT NOT NULL,"
    " title TEXT);",
};
enum { VERSION = COUNT_OF(migrations) };

typedef struct {
    const char *sql;
    sqlite3_stmt *statement;
} Prepared;

struct Database {
    sqlite3 *handle;
    ARRAY(Prepared) prepared;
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

sqlite3_stmt *database_prepare(Database *database, const char *sql, const char *types, ...)
{
    sqlite3_stmt *statement = statement_for(database, sql);
    va_list arguments;
    va_start(arguments, types);
    for (int i = 0; statement && types[i]; i++) {
        if (types[i] == 'i')
            sqlite3_bind_int(statement, i + 1, va_arg(arguments, int));
        else
            sqlite3_bind_text(statement, i + 1, va_arg(arguments, const char *), -1, SQLITE_STATIC);
    }
    va_end(arguments);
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

bool database_next_row(sqlite3_stmt *statement)
{
    if (statement && sqlite3_step(statement) == SQLITE_ROW)
        return true;
    sqlite3_reset(statement);
    return false;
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
    if (result == SQLITE_OK)
        result = database_run(database, "COMMIT");
    if (result != SQLITE_OK)
        database_run(database, "ROLLBACK");
    return result;
}

static int migrate(Database *database)
{
    /* The version is read again under the lock: another window may have got there first. */
    int version = 0, result = database_run(database, "BEGIN IMMEDIATE");
    if (result == SQLITE_OK)
        result = database_read_number(database, "PRAGMA user_version", &version);
    for (; result == SQLITE_OK && version >= 0 && version < VERSION; version++) {
        char *sql = string_format("%s PRAGMA user_version = %d", migrations[version], version + 1);
        result = database_run(database, sql);
        free(sql);
    }
    return database_end_transaction(database, result);
}

/* Only SQLite's own word counts. Any other failure may be ours, or pass. */
bool database_is_damage(int result)
{
    return result == SQLITE_CORRUPT || result == SQLITE_NOTADB;
}

int database_check(Database *database)
{
    int version = 0, result = database_read_number(database, "PRAGMA user_version", &version);
    if (result != SQLITE_OK)
        return result;
    if (version < 0 || version > VERSION)
        return SQLITE_NEWER_SCHEMA;
    sqlite3_stmt *check = database_prepare(database, "PRAGMA quick_check(1)", "");
    if (!check)
        return sqlite3_errcode(database->handle);
    bool faulted = sqlite3_step(check) == SQLITE_ROW &&
                   !string_equals((const char *)sqlite3_column_text(check, 0), "ok");
    result = sqlite3_reset(check);
    return faulted ? SQLITE_CORRUPT : result;
}

static int make_ready(Database *database)
{
    int version = 0, result = database_check(database);
    if (result == SQLITE_OK && sqlite3_db_readonly(database->handle, "main"))
        result = SQLITE_READONLY;
    if (result == SQLITE_OK)
        result = database_run(database, "PRAGMA journal_mode = WAL");
    if (result == SQLITE_OK)
        result = database_read_number(database, "PRAGMA user_version", &version);
    return result == SQLITE_OK && version < VERSION ? migrate(database) : result;
}

static bool has_log(const char *path)
{
    char *log = string_format("%s-wal", path);
    bool has = system_file_info(log).size > 0;
    free(log);
    return has;
}

Database *database_open(const char *path, int patience_ms, int *result)
{
    Database *database = NEW(Database);
    double deadline = system_seconds() + patience_ms / 1000.0;
    *result = sqlite3_open(path, &database->handle);
    if (*result == SQLITE_OK)
        *result = make_ready(database);
    /* SQLite's busy handler is not asked when two windows make the file at once. */
    while (*result == SQLITE_BUSY && system_seconds() < deadline) {
        sqlite3_sleep(RETRY_MILLISECONDS);
        *result = make_ready(database);
    }
    if (*result == SQLITE_OK) {
        database_set_patience(database, patience_ms);
        return database;
    }
    /* Fold nothing into a file that is not ours to change. */
    if (database->handle)
        sqlite3_db_config(database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log(path), NULL);
    database_close(database);
    return NULL;
}

static Database *empty_in_memory(void)
{
    Database *database = NEW(Database);
    sqlite3_open(":memory:", &database->handle);
    return database;
}

Database *database_in_memory(void)
{
    Database *database = empty_in_memory();
    migrate(database);
    return database;
}

Database *database_copy_to_memory(Database *original)
{
    Database *copy = empty_in_memory();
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
    Database *database = NEW(Database);
    sqlite3_open_v2(uri.data, &database->handle, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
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
