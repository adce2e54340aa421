/* Taking in the saved games of a file: an export (see export.h), or any other program's. */
#pragma once

#include "formats/collection.h"
#include "profile/progress.h"

#include <stdatomic.h>

typedef struct {
    int solutions, improvements, rejected;
} ImportReport;

/* How an import is to go. Another thread may watch it, and stop it. */
typedef struct {
    bool not_mine; /* the games are somebody else's, and earn no credit */
    atomic_int percent;
    const atomic_bool *cancel; /* or NULL */
} ImportWatch;

/* Replays every stored game of the pack at path, and keeps the solutions and marked positions:
 * all of them or, if it fails or is cancelled, none. It opens the progress file for itself, so any
 * thread may run it. */
bool progress_import(const char *file, const char *path, ImportWatch *watch, ImportReport *report,
                     Error *error);
bool progress_import_collection(const char *file, const Collection *collection, ImportWatch *watch,
                                ImportReport *report, Error *error);
