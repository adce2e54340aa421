/* Whole files, paths, and the places where Boxman keeps things. Returned paths are the caller's. */
#pragma once

#include "base/error.h"
#include "base/system.h"

enum { FILE_LIMIT_MB = 64, FILE_LIMIT = FILE_LIMIT_MB << 20 };

bool file_read(const char *path, Text *bytes, Error *error);  /* "-" is standard input */
bool file_write(const char *path, Slice bytes, Error *error); /* atomic; "-" is standard output */
bool file_too_large(Error *error);

/* With its parents. Those on the way to the player's data and settings are closed to other users.
 */
bool folder_make(const char *path, Error *error);

char *path_join(const char *folder, const char *name);
char *path_parent(const char *path);
const char *path_name(const char *path);
const char *path_extension(const char *path); /* with its dot, or "" */
char *path_stem(const char *path);
uint64_t path_stamp(const char *path); /* changes with the file, or with any file of the folder */

/* A path in folder that does not exist yet, named as nearly after title as a file can be. */
char *path_unused(const char *folder, const char *title, const char *extension);

char *path_shipped(const char *name); /* beside the executable, or in ../share/boxman */
char *path_user_data(const char *name);
char *path_user_config(const char *name);
