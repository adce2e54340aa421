/* Merging a backup into the profile. It overwrites nothing, and a second time changes nothing. */
#pragma once

#include "profile/transfer/restore_files.h"

/* The whole backup is checked before anything changes. It opens the progress file for itself, so
 * any thread may run it. */
bool restore_backup(const char *progress_file, const char *path, RestoreReport *report,
                    Error *error);
