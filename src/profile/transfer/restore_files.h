/* Merging a backup's files into the profile. One whose name is taken gets a number, as in
 * "yard 2.sok", and whatever in the backup pointed at it is changed to follow. */
#pragma once

#include "profile/store/update.h"
#include "profile/transfer/backup_zip.h"

/* A folder, such as a skin, counts as one file. */
typedef struct {
    int added, renamed; /* the second were kept beside different ones of their names */
} RestoreReport;

/* It leaves the settings and the places to the caller, but changes the names in them. */
bool restore_files(Members *members, Updates *places, RestoreReport *report, Error *error);
