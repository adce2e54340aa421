/* Whole files and folders, with errors that name them. */
#pragma once

#include "base/error.h"
#include "base/paths.h"

enum { FILE_LIMIT_MB = 64, FILE_LIMIT = FILE_LIMIT_MB << 20 };

/* "-" is standard input or output. All three refuse the files of the profile's database. */
bool file_read(const char *path, Text *bytes, Error *error);
bool file_read_up_to(const char *path, size_t limit, Text *bytes,
                     Error *error);                           /* stops soon after limit */
bool file_write(const char *path, Slice bytes, Error *error); /* atomic */
bool file_check_writable(const char *path, Error *error); /* before long work; changes nothing */
bool file_too_large(Error *error);

/* One of the game's own files, which is spared the search through every player's progress. */
bool file_read_shipped(const char *path, Text *bytes, Error *error);

bool files_are_same(const char *a, const char *b); /* however their paths are spelt */
bool file_is_live_progress(const char *path);

/* Names a command's output, or NULL for none. Should the command go on to read that file, by any
 * path, file_write() refuses to replace it. */
void file_guard_output(const char *path);

/* With its parents. Those on the way to the player's data and settings are closed to other users.
 */
bool folder_make(const char *path, Error *error);

bool file_write_with_folder(const char *path, Slice bytes, Error *error); /* makes it if need be */

/* Moves a file or folder into the profile's trash folder. Returns its path there, or NULL. */
char *trash_put(const char *path, Error *error);
