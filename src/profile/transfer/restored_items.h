/* The files of a backup are grouped into items, such as a pack or a skin's folder. Each item goes
 * to the first of "name", "name 2", "name 3"... that is free or holds that item already, so nothing
 * is overwritten and a second restore adds nothing. */
#pragma once

#include "profile/transfer/backup_zip.h"

/* A folder, such as a skin, counts as one file. */
typedef struct {
    int added, renamed; /* the second were kept beside different ones of their names */
    int players, first; /* how many the backup holds, and who took its first */
} RestoreReport;

/* What is restored, and renamed, as a whole: a draft, or a file or folder that lies directly on a
 * shelf. A pack's item includes the .sol file beside it. */
typedef struct {
    char *name; /* within the profile, as in "skins/wood" */
    ARRAY(Member *) files;
    bool is_folder;
    int stem_length; /* where a number goes, in its name and in those of its files */
    char *new_name;  /* on its shelf; NULL until its turn has come */
} RestoredItem;

typedef struct {
    ARRAY(RestoredItem) items;
    Strings own_skins; /* the files on that shelf before the restore */
    bool any_name_is_legal;
    RestoreReport *report;
    Error *error;
} Restore;

Restore restore_new(Members *members, RestoreReport *report, Error *error); /* borrows them */
void restore_free(Restore *restore);
RestoredItem *restore_find_pack(const Restore *restore, const char *file_name); /* or NULL */

bool restored_item_is_on(const RestoredItem *item, const char *shelf);

/* Its `new_name` must be set, and gains the number if it needs one. */
bool restored_item_write(Restore *restore, RestoredItem *item);
bool restored_item_is_renamed(const RestoredItem *item);

/* A skin goes by its name without the extension, in any letter case. */
bool skin_file_is_called(const char *file_name, bool is_folder, const char *id);
