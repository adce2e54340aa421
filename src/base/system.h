/* The whole platform, but for what SDL covers. A port writes one file like system_posix.c.
 * Every string is UTF-8, a returned `char *` is the caller's, and "/" joins paths everywhere. */
#pragma once

#include "base/text.h"

#include <stdatomic.h>
#include <stdio.h>

typedef struct {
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
/* Appends the file's bytes, and stops soon after there are more than limit. A NULL path is standard
 * input. */
bool system_read_file(const char *path, size_t limit, Text *bytes);

bool system_is_separator(char c);
bool system_path_is_absolute(const char *path);
char *system_absolute_path(const char *path); /* through links; a copy if there is no such file */
char *system_file_url(const char *path);      /* of an absolute path */

char *system_executable_path(void);
char *system_home_folder(void);
char *system_data_folder(void);   /* Boxman's own, for this user; it may not exist yet */
char *system_config_folder(void); /* likewise */

/* Holds a file, which is made if need be, until it is unlocked or the process ends. NULL if it
 * cannot be had, as when another lock holds it. */
typedef struct FileLock FileLock;
FileLock *system_lock_file(const char *path);
void system_unlock_file(FileLock *lock); /* accepts NULL */

const char *system_variable(const char *name); /* NULL if it is not set */
const char *system_languages(void);            /* the user's, best first, as in "fr:zh_CN.UTF-8" */
bool system_is_terminal(FILE *stream);
bool system_has_gpu(void);

uint64_t system_entropy(void);     /* a seed that differs on every call; not for secrets */
void system_today(char date[11]);  /* YYYY-MM-DD, in local time */
double system_seconds(void);       /* monotonic */
void system_sleep(double seconds); /* less than one */

/* From now on Ctrl+C and SIGTERM set the returned flag and do not end the process. */
atomic_bool *system_catch_interrupt(void);
/* Makes a write past a file size limit fail like one to a full disk, and not kill the process. */
void system_survive_size_limits(void);

/* From now on a large block goes back to the system when it is freed, so that the process stays
 * near the size of what it holds. Allocating one becomes slower. */
void system_release_large_blocks(void);

/* Keeps a noisy library off standard error between the two calls. It silences the whole process, so
 * no other thread may be running. */
int system_mute_errors(void);
void system_unmute_errors(int muted);

typedef struct Thread Thread;
/* NULL if the system has no thread to give, and then nothing is run. */
Thread *system_thread_start(void (*run)(void *), void *argument);
void system_thread_join(Thread *thread); /* accepts NULL */
