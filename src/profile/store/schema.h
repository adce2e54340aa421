/* The tables of the progress file, and bringing an older file up to them. */
#pragma once

#include "profile/store/database.h"

enum { SCHEMA_VERSION = 2 };
enum { SQLITE_NEWER_SCHEMA = -1 }; /* a result of our own: a later Boxman wrote the file */

typedef enum { CHECK_IF_QUICK, CHECK_ALWAYS } Checking; /* for damage */

/* A file that can be written, made or migrated if need be. NULL, with the reason in result, leaves
 * the file as it was. */
Database *schema_open(const char *path, int patience_ms, Checking checking, int *result);
Database *schema_in_memory(void);

int schema_check(Database *database); /* SQLITE_OK for a sound file of a version that we know */
char *schema_backups_folder(const char *path); /* where copies of the file at path are kept */
