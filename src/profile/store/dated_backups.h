/* Dated copies of the progress file, to fall back on after damage: progress-YYYY-MM-DD.db in
 * schema_backups_folder(). */
#pragma once

#include "profile/store/database.h"

#include <stdatomic.h>

enum { DATED_BACKUPS_KEPT = 5 };

/* Checks the file at path, and returns what schema_check() says. If it is sound, is not empty and
 * has no copy of this date, it makes one and deletes the oldest. Any thread may run it. */
int dated_backups_keep(const char *path, const char *date, const atomic_bool *cancel);

/* Merges the newest sound copy into database, and returns its path; NULL if there is none. */
char *dated_backups_merge_newest(const char *path, Database *database);
