/* Taking in the saved games of a file: an export (see export.h), or any other program's. */
#pragma once

#include "formats/model/collection.h"
#include "profile/progress/progress.h"

#include <stdatomic.h>

typedef struct {
    int solutions, credited; /* those read, and those of them that count as the player's */
    int improvements, unfinished, rejected;
    Strings reasons; /* where the first rejected games are, and why; the caller frees them */
} ImportReport;

/* How an import is to go. Another thread may watch it, and stop it. */
typedef struct {
    bool not_mine; /* the file is somebody else's, so even its "own" games earn no credit */
    atomic_int percent;
    const atomic_bool *cancel; /* or NULL */
} ImportWatch;

/* Whether it has a game that would be taken for the player's only because nothing says otherwise.
 */
bool import_leaves_owner_unsaid(const Collection *collection);

/* Replays every stored game of the pack, and keeps the solutions and unfinished games: all of them
 * or, if it fails or is cancelled, none. It opens the progress file for itself, so any thread may
 * run it. */
bool progress_import(const char *file, const Collection *collection, ImportWatch *watch,
                     ImportReport *report, Error *error);
