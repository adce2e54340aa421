#include "profile/database.h"

#include "base/files.h"

#include <stdarg.h>

enum { BUSY_MILLISECONDS = 1500, BUSY_RETRIES = 20, RETRY_MILLISECONDS = 20 };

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
enum { VERSION = COUNT_OF(migrations), NEWER = -1 };

sqlite3_stmt *database_prepare(sqlite3 *database, const char *sql, const char *types, ...)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database, sql, -1, &statement, NULL) != SQLITE_OK)
        return NULL;
    va_list arguments;
    va_start(arguments, types);
    for (int i = 0; types[i]; i++) {
        if (types[i] == 'i')
            sqlite3_bind_int(statement, i + 1, va_arg(arguments, int));
        else
            sqlite3_bind_text(statement, i + 1, va_arg(arguments, const char *), -1, SQLITE_STATIC);
    }
    va_end(arguments);
    return statement;
}

bool database_finish(sqlite3_stmt *statement)
{
    if (!statement)
        return false;
    while (sqlite3_step(statement) == SQLITE_ROW)
        continue;
    return sqlite3_finalize(statement) == SQLITE_OK;
}

bool database_next_row(sqlite3_stmt *statement)
{
    if (statement && sqlite3_step(statement) == SQLITE_ROW)
        return true;
    sqlite3_finalize(statement);
    return false;
}

char *database_copy_text(sqlite3_stmt *statement, int column)
{
    return string_copy((const char *)sqlite3_column_text(statement, column));
}

static int run(sqlite3 *database, const char *sql)
{
    return sqlite3_exec(database, sql, NULL, NULL, NULL);
}

static int read_number(sqlite3 *database, const char *sql, int *number)
{
    sqlite3_stmt *statement = database_prepare(database, sql, "");
    if (!statement)
        return sqlite3_errcode(database);
    if (sqlite3_step(statement) == SQLITE_ROW)
        *number = sqlite3_column_int(statement, 0);
    return sqlite3_finalize(statement);
}

static int migrate(sqlite3 *database)
{
    /* The version is read again under the lock: another window may have got there first. */
    int version = 0, status = run(database, "BEGIN IMMEDIATE");
    if (status == SQLITE_OK)
        status = read_number(database, "PRAGMA user_version", &version);
    for (; status == SQLITE_OK && version >= 0 && version < VERSION; version++) {
        char *sql = string_format("%s PRAGMA user_version = %d", migrations[version], version + 1);
        status = run(database, sql);
        free(sql);
    }
    if (status == SQLITE_OK)
        status = run(database, "COMMIT");
    if (status != SQLITE_OK)
        run(database, "ROLLBACK");
    return status == SQLITE_ERROR ? SQLITE_CORRUPT : status;
}

static int inspect_and_prepare(sqlite3 *database)
{
    int version = 0, sound = 0, status = read_number(database, "PRAGMA user_version", &version);
    if (status != SQLITE_OK)
        return status;
    if (version > VERSION)
        return NEWER;
    status = read_number(database, "SELECT quick_check = 'ok' FROM pragma_quick_check", &sound);
    if (status == SQLITE_ERROR || (status == SQLITE_OK && (!sound || version < 0)))
        return SQLITE_CORRUPT;
    if (status != SQLITE_OK)
        return status;
    if (sqlite3_db_readonly(database, "main"))
        return SQLITE_READONLY;
    /* A new file has nothing to lose, so the first frame need not wait for the disk. */
    if (version == 0)
        run(database, "PRAGMA synchronous = OFF");
    status = run(database, "PRAGMA journal_mode = WAL");
    if (status == SQLITE_OK && version < VERSION)
        status = migrate(database);
    return status == SQLITE_OK ? run(database, "PRAGMA synchronous = NORMAL") : status;
}

static sqlite3 *try_open(const char *path, int *status)
{
    sqlite3 *database = NULL;
    *status = sqlite3_open(path, &database);
    sqlite3_busy_timeout(database, BUSY_MILLISECONDS);
    for (int tries = 0; *status == SQLITE_OK || (*status == SQLITE_BUSY && tries < BUSY_RETRIES);
         tries++) {
        double began = system_seconds();
        *status = inspect_and_prepare(database);
        if (*status == SQLITE_OK)
            return database;
        if (system_seconds() - began > 1)
            break; /* a real lock, not two windows starting at once */
        sqlite3_sleep(RETRY_MILLISECONDS);
    }
    /* Fold nothing into a file that is not ours to change. */
    char *journal = string_format("%s-wal", path);
    if (database)
        sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                          system_file_info(journal).size > 0, NULL);
    free(journal);
    sqlite3_close(database);
    return NULL;
}

/* Copies whatever can still be read from a file, without writing to it. */
static void salvage(sqlite3 *database, const char *path)
{
    static const char *const tables[] = {"levels", "solutions", "bookmarks", "scores", "places"};
    Text uri = {0};
    text_add(&uri, "file:");
    for (const char *c = path; *c; c++)
        text_add_format(&uri, strchr("%?#", *c) ? "%%%02X" : "%c", *c);
    text_add(&uri, "?immutable=1");
    sqlite3 *old = NULL;
    bool opened =
        sqlite3_open_v2(uri.data, &old, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL) == SQLITE_OK;
    if (opened)
        run(old, "PRAGMA writable_schema = ON"); /* lets a file that was cut short be read */
    run(database, "BEGIN");
    for (int i = 0; opened && i < COUNT_OF(tables); i++) {
        char *select = string_format("SELECT * FROM %s", tables[i]);
        for (sqlite3_stmt *row = database_prepare(old, select, ""); database_next_row(row);) {
            int columns = CLAMP(sqlite3_column_count(row), 1, 5);
            char *insert = string_format("INSERT OR IGNORE INTO %s VALUES (%.*s)", tables[i],
                                         2 * columns - 1, "?,?,?,?,?");
            sqlite3_stmt *copy = database_prepare(database, insert, "");
            for (int column = 0; copy && column < columns; column++)
                sqlite3_bind_value(copy, column + 1, sqlite3_column_value(row, column));
            database_finish(copy);
            free(insert);
        }
        free(select);
    }
    run(database, "COMMIT");
    sqlite3_close(old);
    text_free(&uri);
}

static char *set_aside(const char *path)
{
    static const char *const suffixes[] = {"", "-wal", "-shm", "-journal"};
    char *folder = path_parent(path), *aside = path_unused(folder, "progress-damaged", ".db");
    free(folder);
    for (int i = 0; aside && i < COUNT_OF(suffixes); i++) {
        char *from = string_format("%s%s", path, suffixes[i]),
             *to = string_format("%s%s", aside, suffixes[i]);
        if (rename(from, to) != 0 && i == 0)
            string_set(&aside, NULL);
        free(from);
        free(to);
    }
    return aside;
}

sqlite3 *database_open(const char *path, DatabaseState *state, Error *notice)
{
    char *folder = path_parent(path), *aside = NULL;
    folder_make(folder, NULL);
    free(folder);
    int status;
    sqlite3 *database = try_open(path, &status);
    if ((status == SQLITE_CORRUPT || status == SQLITE_NOTADB) && (aside = set_aside(path)))
        database = try_open(path, &status);
    *state = status == NEWER ? DATABASE_NEWER
             : !database     ? DATABASE_IN_MEMORY
             : aside         ? DATABASE_REPLACED
                             : DATABASE_OK;
    if (!database) {
        sqlite3_open(":memory:", &database);
        migrate(database);
    }
    if (*state != DATABASE_OK && status != NEWER)
        salvage(database, aside ? aside : path);
    if (status == NEWER)
        error_set(
            notice,
            _("%s is from a newer Boxman and is left untouched, so progress is not being saved."),
            path);
    else if (*state == DATABASE_IN_MEMORY)
        error_set(notice, _("Progress is not being saved: %s cannot be written (%s)."), path,
                  sqlite3_errstr(status));
    else if (aside)
        error_set(
            notice,
            _("The progress file was damaged. It is kept as %s, and what could be read from it was copied."),
            aside);
    free(aside);
    return database;
}
