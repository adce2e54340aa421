/* One connection to a progress file: opening it, and running statements. Functions that
 * return an int give SQLite's result code. */
#pragma once

#include "base/text.h"

#include <sqlite3.h>

typedef struct Database Database;

Database *database_connect(const char *path, int *result); /* to be closed whatever the result */
Database *database_in_memory(void);
Database *database_copy_to_memory(Database *original); /* NULL if it cannot be read */

/* Reads the bytes of a file where they lie, and takes them out of WAL mode. The flags are those of
 * sqlite3_deserialize(). */
Database *database_from_image(unsigned char *image, int64_t size, unsigned flags);
/* For reading only. It takes no lock and writes nothing, so it works on a file that is damaged,
 * locked or on a full disk. The write-ahead log is read too. */
Database *database_peek(const char *path);
void database_close(Database *database);                     /* accepts NULL */
void database_abandon(Database *database, const char *path); /* closes it, folding no log into it */
int database_copy_to_file(Database *database, const char *path);

int database_check(Database *database); /* reads the whole file, looking for damage */
bool database_is_damage(int result);
bool database_has_moved(Database *database); /* its file was renamed or deleted under it */
void database_set_patience(Database *database, int milliseconds); /* with another's lock */
sqlite3 *database_handle(Database *database);

/* The statement is kept for the next call, and found by the address of sql, which must be static.
 * Each of its parameters is given the next of the texts, which may be NULL to bind none. */
sqlite3_stmt *database_prepare(Database *database, const char *sql, const char *const *texts);
int database_finish(Database *database, sqlite3_stmt *statement); /* runs it to its end */
char *database_copy_text(sqlite3_stmt *statement, int column);

/* Call it until it is false, which is also how a failed read ends. The first such failure is kept
 * until it is taken, so whoever acts on the rows asks once, when all of them have been read. */
bool database_next_row(Database *database, sqlite3_stmt *statement);
int database_take_failure(Database *database);

int database_run(Database *database, const char *script);
int database_read_number(Database *database, const char *sql, int *number);

/* Commits if result is SQLITE_OK and no read has failed, or rolls back. Returns how it all went. */
int database_end_transaction(Database *database, int result);
