/* The zip that holds a profile. It may be far larger than any file of levels. */
#pragma once

#include "formats/archive.h"

#define BACKUP_PROGRESS "progress.db"
#define BACKUP_SETTINGS "settings.ini"

enum { BACKUP_LIMIT_MB = 1024, BACKUP_LIMIT = BACKUP_LIMIT_MB << 20 };

/* What a backup takes whole from the data folder: a shelf such as "levels", or a draft. */
bool backup_is_shelf(Slice name);
bool backup_is_loose_file(const char *name);

/* Takes the bytes, even when it fails because the members have passed the limit. */
bool backup_add(Members *members, const char *name, Text bytes, Error *error);
const Member *backup_find(const Members *members, const char *name); /* or NULL */

/* Fails unless it is a backup, every member is whole, and no name leads out of a folder. The
 * members come in the order of strcmp(). */
bool backup_zip_read(Slice zip_bytes, Members *members, Error *error);
