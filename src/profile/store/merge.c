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

/* A place that yields goes before all others, so they are put in from the last to the first. */
int merge_write(const Updates *found, Database *database)
{
    Updates yielding = {0};
    for (int i = 0; i < found->count; i++)
        if (found->items[i].kind != UPDATE_PLACE)
            ARRAY_PUSH(&yielding, found->items[i]);
    for (int i = found->count - 1; i >= 0; i--)
        if (found->items[i].kind == UPDATE_PLACE)
            ARRAY_PUSH(&yielding, found->items[i]);
    for (int i = 0; i < yielding.count; i++)
        yielding.items[i].yields = true;
    int result = updates_write(&yielding, database);
    ARRAY_FREE(&yielding);
    return result;
}
