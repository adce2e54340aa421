/* Whole files and folders, with errors that name them. */
#pragma once

#include "base/error.h"
#include "base/paths.h"

enum { FILE_LIMIT_MB = 64, FILE_LIMIT = FILE_LIMIT_MB << 20 };

bool file_read(const char *path, Text *bytes, Error *error);  /* "-" is standard input */
bool file_write(const char *path, Slice bytes, Error *error); /* atomic; "-" is standard output */
bool file_too_large(Error *error);

/* With its parents. Those on the way to the player's data and settings are closed to other users.
 */
bool folder_make(const char *path, Error *error);
