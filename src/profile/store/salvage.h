/* Whatever can be read from a progress file of any version, however damaged, as updates. The file
 * is not written to. Migrating and merging read a file this way too. */
#pragma once

#include "profile/store/update.h"

Updates salvage(const char *path, int *failure); /* SQLITE_OK if it missed nothing */
Updates salvage_database(Database *database); /* database_take_failure() tells if it missed any */
