/* What a test needs of the system that it runs on, and the game does not. */
#pragma once

#include <stdbool.h>

void host_set_variable(const char *name, const char *value); /* NULL unsets it */
void host_set_profile(const char *folder);                   /* where data and settings go */
void host_set_read_only(const char *path, bool read_only);

/* A FIFO, and an alarm that ends the test if it hangs on it. Skips the test on Windows. */
void host_make_pipe(const char *path);
void host_make_link(const char *path, const char *target); /* likewise skips it */
void host_forbid_threads(void);                            /* from now on, none can start */

/* A new empty folder becomes the home and the working folder. NULL if it cannot be made. */
char *host_enter_home(void);
bool host_leave_home(const char *home); /* and removes it */
