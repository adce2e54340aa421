/* Taking one progress file into another. Both functions give SQLite's result. */
#pragma once

#include "profile/store/update_write.h"

/* All of it or nothing. SQLITE_EMPTY means that it is no progress file. */
int merge_read(Database *database, Updates *found);

/* Writes what an older or other file held. What the player has decided in this one stands. */
int merge_write(const Updates *found, Database *database);
