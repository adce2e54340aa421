/* Every call to the operating system that SDL and ISO C do not cover. A port replaces system.c. */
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
char *system_absolute_path(const char *path);

/* Holds a file, which is made if need be, until it is unlocked or the process ends. NULL if it
 * cannot be had, as when another lock holds it. */
typedef struct FileLock FileLock;
FileLock *system_lock_file(const char *path);
void system_unlock_file(FileLock *lock); /* accepts NULL */

char *system_executable_path(void);
bool system_is_terminal(FILE *stream);
bool system_has_gpu(void);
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
