/* The files that lie beside the progress file:
 *
 *     progress-damaged*.db   set aside. Version 1.0 also did that to sound files, from SQLite 3.46.
 *     progress-unsaved*.db   work that the progress file would not take before the game ended
 *     progress-merged*.db    a sound file that had been set aside, and has been merged back
 */
#pragma once

#include "profile/store/update.h"

/* Sets the file at path aside, and puts the contents of `salvaged` in its place. Returns where the
 * old one went; or NULL, with the reason in result, and nothing changed. */
char *side_files_replace_damaged(const char *path, Database *salvaged, int *result);

bool side_files_keep_unsaved(const char *path, const Updates *unsaved);

bool side_files_merge_if_sound(const char *side, Database *database); /* any progress file */

/* Takes unsaved work, and sound files that were set aside, into the database. If that is the
 * progress file itself, each is taken only once. */
void side_files_merge(const char *path, Database *database, bool is_the_file);

/* The paths of the files whose names fit the pattern, as in "progress-*.db". Numbered or dated
 * names come oldest first. */
Strings side_files_matching(const char *folder, const char *pattern);
