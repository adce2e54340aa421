/* Where progress is kept. An update goes to the file at once if it can, and otherwise waits in one
 * queue. While the file is behind, a copy in memory stands in for it, so play sees every update. */
#pragma once

#include "base/error.h"
#include "profile/store/update.h"

typedef enum {
    STORE_OK,
    STORE_REPLACED,   /* a damaged file was set aside, and a new one begun from what it held */
    STORE_UNWRITABLE, /* for now: it is locked or read-only, or the disk is full */
    STORE_NEWER,      /* a later Boxman wrote the file, so it is left alone */
} StoreState;

/* How long another program's lock is waited for. */
typedef enum { PATIENCE_OF_A_WINDOW, PATIENCE_OF_A_COMMAND } Patience;

typedef struct Store Store;

/* Always gives a working store. `notice` is set unless the state is STORE_OK. */
Store *store_open(const char *path, Patience patience, StoreState *state, Error *notice);

/* False if work is lost: neither the file nor one beside it would take it. */
bool store_close(Store *store);

void store_update(Store *store, Update update);        /* takes it */
void store_update_all(Store *store, Updates *updates); /* takes them, and writes them as one */
bool store_has_unsaved(const Store *store);

/* While it is behind, the owner calls store_catch_up() now and then. */
bool store_is_behind(const Store *store);
StoreState store_catch_up(Store *store, Error *notice);

/* A window does not wait for a large file to be checked. Whoever finds it damaged calls this. */
void store_distrust(Store *store);

Database *store_database(Store *store); /* to read from; borrowed until the next call above */
int store_revision(Store *store);       /* changes when solutions may have, in any window */
/* Whether every read since the last call got all its rows. If not, what they gave is only a part.
 */
bool store_reads_succeeded(Store *store, Error *error);
/* That, and the copy that stands in for the file lacks none of it. Ask before writing rows out. */
bool store_gave_everything(Store *store, Error *error);

const char *store_path(const Store *store);
const char *store_reason(int result); /* an SQLite result in the player's words */

bool store_cannot_read(const char *name, int result, Error *error); /* returns false */
