/* Opening a progress file takes these steps, and a failure at any of them leaves it as it was: read
 * its version, check it for damage, copy it into backups/ if it is old, and migrate it in one
 * transaction. To migrate is to read the old tables as updates (see salvage.h), and to write those
 * into the new tables. A "piece" in the tables is a chunk of move_chunks.h. */
#include "profile/store/schema.h"

#include "base/files.h"
#include "profile/store/salvage.h"
#include "profile/store/update_write.h"

enum { RETRY_MILLISECONDS = 10, QUICK_TO_CHECK = 2 << 20 /* bytes */ };

/* A `puzzle` is the text from sok_puzzle_of(), and all moves are turned to fit it. Each row stands
 * alone, so that damage to one table costs nothing in another. update.h explains the columns. The
 * names differ from those of version 1, so that a 1.0 still running cannot write into these. */
static const char tables[] =
    "CREATE TABLE boards (board TEXT PRIMARY KEY, puzzle TEXT NOT NULL, title TEXT);"
    "CREATE TABLE puzzle_solutions (puzzle TEXT NOT NULL, letters TEXT NOT NULL, name TEXT,"
    " date TEXT, origin INTEGER NOT NULL, credit INTEGER NOT NULL, kept INTEGER NOT NULL,"
    " hash INTEGER NOT NULL, moves INTEGER NOT NULL, pushes INTEGER NOT NULL,"
    " box_lines INTEGER NOT NULL, box_changes INTEGER NOT NULL,"
    " pushing_sessions INTEGER NOT NULL, player_lines INTEGER NOT NULL);"
    "CREATE INDEX solutions_by_puzzle ON puzzle_solutions (puzzle);"
    "CREATE INDEX solutions_by_hash ON puzzle_solutions (hash);"
    "CREATE TABLE puzzle_lines (id INTEGER NOT NULL UNIQUE, puzzle TEXT NOT NULL,"
    " reverse INTEGER NOT NULL, piece INTEGER NOT NULL, rest TEXT NOT NULL, name TEXT,"
    " helped INTEGER NOT NULL, position INTEGER NOT NULL, rewound_from INTEGER NOT NULL,"
    " game_helped INTEGER NOT NULL, time INTEGER NOT NULL);"
    "CREATE INDEX lines_by_puzzle ON puzzle_lines (puzzle, time);"
    "CREATE TABLE line_pieces (id INTEGER NOT NULL UNIQUE, puzzle TEXT NOT NULL,"
    " after INTEGER NOT NULL, moves TEXT NOT NULL);"
    "CREATE INDEX pieces_by_puzzle ON line_pieces (puzzle);"
    "CREATE TABLE puzzle_bookmarks (puzzle TEXT NOT NULL, name TEXT NOT NULL, game TEXT NOT NULL,"
    " helped INTEGER NOT NULL, PRIMARY KEY (puzzle, name));"
    "CREATE TABLE IF NOT EXISTS scores (game TEXT PRIMARY KEY, score INTEGER NOT NULL);"
    "CREATE TABLE IF NOT EXISTS places (pack TEXT PRIMARY KEY, position INTEGER NOT NULL,"
    " board TEXT NOT NULL, title TEXT);"
    "PRAGMA user_version = 2";

static int read_version(Database *database, int *version)
{
    int result = database_read_number(database, "PRAGMA user_version", version);
    return result == SQLITE_OK && (*version < 0 || *version > SCHEMA_VERSION) ? SQLITE_NEWER_SCHEMA
                                                                              : result;
}

static int convert_version_1(Database *database)
{
    Updates records = salvage_database(database);
    int result = database_run(
        database,
        "PRAGMA cache_size = -65536; DROP TABLE levels; DROP TABLE solutions; DROP TABLE bookmarks");
    if (result == SQLITE_OK)
        result = database_run(database, tables);
    for (int i = 0; result == SQLITE_OK && i < records.count; i++)
        result = update_write(&records.items[i], database, &(bool){false});
    updates_free(&records);
    return result;
}

static int migrate(Database *database)
{
    /* The version is read again under the lock: another window may have got there first. */
    int version = 0, result = database_run(database, "BEGIN IMMEDIATE");
    if (result == SQLITE_OK)
        result = read_version(database, &version);
    if (result == SQLITE_OK && version == 0)
        result = database_run(database, tables);
    if (result == SQLITE_OK && version == 1)
        result = convert_version_1(database);
    result = database_end_transaction(database, result);
    database_run(database, "PRAGMA cache_size = -2000; PRAGMA shrink_memory");
    return result;
}

char *schema_backups_folder(const char *path)
{
    char *folder = path_parent(path), *copies = path_join(folder, "backups");
    free(folder);
    return copies;
}

static int keep_copy(Database *database, const char *path, int version)
{
    char *copy = schema_backups_folder(path);
    folder_make(copy, NULL);
    string_take(&copy, string_format("%s/progress-schema-%d.db", copy, version));
    int result = database_copy_to_file(database, copy);
    free(copy);
    return result;
}

int schema_check(Database *database)
{
    int version = 0, result = read_version(database, &version);
    return result == SQLITE_OK ? database_check(database) : result;
}

static int make_ready(Database *database, const char *path, Checking checking)
{
    int version = 0, result = read_version(database, &version);
    bool is_old = version < SCHEMA_VERSION;
    if (result == SQLITE_OK &&
        (is_old || checking == CHECK_ALWAYS || system_file_info(path).size < QUICK_TO_CHECK))
        result = database_check(database);
    if (result == SQLITE_OK && sqlite3_db_readonly(database_handle(database), "main"))
        result = SQLITE_READONLY;
    if (result == SQLITE_OK)
        result = database_run(database, "PRAGMA journal_mode = WAL");
    /* No copy is made while a lock would stop the migration anyway. */
    if (result == SQLITE_OK && is_old && version > 0)
        result = database_run(database, "BEGIN IMMEDIATE; ROLLBACK");
    if (result == SQLITE_OK && is_old && version > 0)
        result = keep_copy(database, path, version);
    return result == SQLITE_OK && is_old ? migrate(database) : result;
}

Database *schema_open(const char *path, int patience_ms, Checking checking, int *result)
{
    double deadline = system_seconds() + patience_ms / 1000.0;
    Database *database = database_connect(path, result);
    if (*result == SQLITE_OK)
        *result = make_ready(database, path, checking);
    /* SQLite's busy handler is not asked when two windows make the file at once. */
    while (*result == SQLITE_BUSY && system_seconds() < deadline) {
        sqlite3_sleep(RETRY_MILLISECONDS);
        *result = make_ready(database, path, checking);
    }
    if (*result != SQLITE_OK) {
        database_abandon(database, path);
        return NULL;
    }
    database_set_patience(database, patience_ms);
    return database;
}

Database *schema_in_memory(void)
{
    Database *database = database_in_memory();
    migrate(database);
    return database;
}
