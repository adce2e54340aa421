/* Writing updates into a progress file. Both functions give SQLite's result. */
#pragma once

#include "profile/store/update.h"

/* Within the caller's transaction. Sets `improved` if a solution beat a record. */
int update_write(const Update *update, Database *database, bool *improved);
/* As one transaction. If it holds a solution, it is on the disk itself when this returns. */
int updates_write(const Updates *updates, Database *database);
