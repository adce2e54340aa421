#include "profile/store/merge.h"

#include "profile/store/salvage.h"
#include "profile/store/schema.h"

int merge_read(Database *database, Updates *found)
{
    int version = 0, result = schema_check(database);
    if (result == SQLITE_OK)
        result = database_read_number(database, "PRAGMA user_version", &version);
    if (result != SQLITE_OK)
        return result;
    if (version == 0)
        return SQLITE_EMPTY;
    *found = salvage_database(database);
    result = database_take_failure(database);
    if (result != SQLITE_OK)
        updates_free(found);
    return result;
}

/* Whether the player has said "It is not mine" of it. A win that was really played outweighs that.
 */
static bool is_disowned(const Update *update, Database *database)
{
    if (update->kind != UPDATE_SOLUTION || update->solution.origin != ORIGIN_IMPORTED ||
        update->solution.credit == CREDIT_NONE)
        return false;
    sqlite3_stmt *row = database_prepare(
        database,
        "SELECT 1 FROM puzzle_solutions WHERE puzzle = ? AND letters = ? AND origin = ? AND NOT credit",
        "ssi", update->puzzle, update->moves, (int)ORIGIN_IMPORTED);
    bool disowned = false;
    while (database_next_row(database, row))
        disowned = true;
    return disowned;
}

int merge_write(Updates *found, Database *database)
{
    updates_yield(found);
    for (int i = 0; i < found->count; i++)
        if (is_disowned(&found->items[i], database))
            found->items[i].solution.credit = CREDIT_NONE;
    int result = database_take_failure(database);
    return result == SQLITE_OK ? updates_write(found, database) : result;
}
