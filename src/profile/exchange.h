/* Progress as a .sok file that any Sokoban program reads. */
#pragma once

#include "formats/collection.h"
#include "profile/progress.h"

#include <stdatomic.h>

typedef struct {
    int solutions, improvements, rejected;
} ImportReport;

bool progress_export(Progress *progress, const char *path, int *levels, Error *error);

/* Another thread may watch an import, and stop it. */
typedef struct {
    atomic_int percent;
    const atomic_bool *cancel; /* or NULL */
} ImportWatch;

/* Replays every stored game of the pack at path, and keeps those that solve and beat the record:
 * all of them or, if it fails or is cancelled, none. It opens the progress file for itself, so any
 * thread may run it. */
bool progress_import(const char *file, const char *path, ImportWatch *watch, ImportReport *report,
                     Error *error);
bool progress_import_collection(const char *file, const Collection *collection, ImportWatch *watch,
                                ImportReport *report, Error *error);
