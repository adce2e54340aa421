/* The whole profile as one zip: progress, settings, levels, scenes, skins and drafts. */
#pragma once

#include "profile/store/store.h"

/* The progress as it stands, with any work that is not saved yet. NULL if it cannot be had. */
Database *backup_snapshot(Store *store, Error *error);

/* Any thread may run it. A path of "-" is standard output. */
bool backup_write(Database *snapshot, const char *path, Error *error);
