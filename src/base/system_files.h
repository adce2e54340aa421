/* The file system's half of system.h. Every string is UTF-8, a returned `char *` is the caller's,
 * and "/" joins paths everywhere. */
#pragma once

#include "base/text.h"

/* The same for every path and link that leads to one file. */
typedef struct {
    uint64_t device, number;
} FileIdentity;

typedef struct {
    FileIdentity identity;
    bool exists, is_folder, is_regular;
    bool read_only; /* to this user, or marked so for everyone */
    uint64_t size;
    uint64_t stamp; /* changes whenever the file does */
} FileInfo;

/* These leave the cause of a failure in errno. */
FileInfo system_file_info(const char *path);
bool system_list_folder(const char *path, Strings *names); /* sorted, without hidden files */
bool system_make_folder(const char *path, bool is_private);
bool system_replace_file(const char *path, Slice bytes); /* all or nothing, even on power loss */
bool system_move_file(const char *from, const char *to); /* over any file that is there */
bool system_remove_file(const char *path);
bool system_remove_tree(const char *path); /* with hidden files too; it follows no link */
/* Appends the file's bytes, and stops soon after there are more than limit. A NULL path is standard
 * input. */
bool system_read_file(const char *path, size_t limit, Text *bytes);

bool system_is_separator(char c);
size_t system_root_length(const char *path);  /* of "/", "C:/" or "//server/share/"; or 0 */
char *system_absolute_path(const char *path); /* through links; a copy if there is no such file */
char *system_file_url(const char *path);      /* of an absolute path */
char *system_native_path(const char *path);   /* for a library that opens the file itself */
Strings system_drives(void);                  /* as in "C:/"; none where all files have one root */

/* Holds a file, which is made if need be, until it is unlocked or the process ends. NULL if it
 * cannot be had, as when another lock holds it. */
typedef struct FileLock FileLock;
FileLock *system_lock_file(const char *path);
void system_unlock_file(FileLock *lock); /* accepts NULL */
