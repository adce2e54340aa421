/* The SQLite file behind the player's progress: opening it safely, and running statements. */
#pragma once

#include "base/error.h"

#include <sqlite3.h>

typedef enum {
    DATABASE_OK,
    DATABASE_REPLACED,  /* a damaged file was set aside, and a new one begun */
    DATABASE_IN_MEMORY, /* the file cannot be used, and was left alone; nothing will be kept */
    DATABASE_NEWER,     /* likewise, because a later Boxman wrote it */
} DatabaseState;

/* Always gives a working connection. `notice` is set unless the state is DATABASE_OK. */
sqlite3 *database_open(const char *path, DatabaseState *state, Error *notice);

/* Binds one argument for each letter of types: 's' a string or NULL, 'i' an int. */
sqlite3_stmt *database_prepare(sqlite3 *database, const char *sql, const char *types, ...);
bool database_finish(sqlite3_stmt *statement);   /* runs it to its end and frees it */
bool database_next_row(sqlite3_stmt *statement); /* frees it after the last row */
char *database_copy_text(sqlite3_stmt *statement, int column);
