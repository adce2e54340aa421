/* Progress as a .sok file that any Sokoban program reads. */
#pragma once

#include "profile/progress.h"

typedef struct {
    int solutions, improvements, rejected;
} ImportReport;

bool progress_export(Progress *progress, const char *path, int *levels, Error *error);

/* Replays every stored game of a pack, and keeps those that solve and beat the record. */
bool progress_import(Progress *progress, const char *path, ImportReport *report, Error *error);
