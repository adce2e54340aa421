/* One connection to a progress file: opening it, its schema, and running statements. Functions that
 * return an int give SQLite's result code. */
#pragma once

#include "base/text.h"

#include <sqlite3.h>

enum { SQLITE_NEWER_SCHEMA = -1 }; /* a result of our own: a later Boxman wrote the file */

typedef struct Database Database;

/* A sound file that can be written, made or migrated if need be. NULL, with the reason in result,
 * leaves the file as it was. */
Database *database_open(const char *path, int patience_ms, int *result);
Database *database_in_memory(void);
Database *database_copy_to_memory(Database *original); /* NULL if it cannot be read */

/* For reading only. It takes no lock and writes nothing, so it works on a file that is damaged,
 * locked or on a full disk. The write-ahead log is read too. */
Database *database_peek(const char *path);
void database_close(Database *database); /* accepts NULL */

/* SQLITE_OK for a sound file of a schema that we know. */
int database_check(Database *database);
bool database_is_damage(int result);
bool database_has_moved(Database *database); /* its file was renamed or deleted under it */
void database_set_patience(Database *database, int milliseconds); /* with another's lock */
sqlite3 *database_handle(Database *database);

/* Binds one argument for each letter of types: 's' a string or NULL, 'i' an int. The statement is
 * kept for the next call, and found by the address of sql, which must be a literal. */
sqlite3_stmt *database_prepare(Database *database, const char *sql, const char *types, ...);
int database_finish(Database *database, sqlite3_stmt *statement); /* runs it to its end */
bool database_next_row(sqlite3_stmt *statement);                  /* call it until it is false */
char *database_copy_text(sqlite3_stmt *statement, int column);

int database_run(Database *database, const char *script);
int database_read_number(Database *database, const char *sql, int *number);

/* Commits if result is SQLITE_OK, and rolls back otherwise. Returns how it all went. */
int database_end_transaction(Database *database, int result);
