/* Paths, and the places where Boxman keeps things. Returned paths are the caller's. */
#pragma once

#include "base/system.h"

char *path_join(const char *folder, const char *name);
char *path_parent(const char *path);
const char *path_name(const char *path);
const char *path_extension(const char *path); /* with its dot, or "" */
char *path_stem(const char *path);
bool path_has_folder(const char *path);                    /* is more than a bare name */
bool path_is_within(const char *path, const char *folder); /* or is the folder, by its text alone */
uint64_t path_stamp(const char *path); /* changes with the file, or with any file of the folder */

/* The name, changed as little as lets a file have it on every system. */
char *path_legal_name(const char *name);
/* A legal name as near to the title as can be. The second copy is "title 2.sok". */
char *path_name_for_title(const char *title, int copy, const char *extension);
/* A path in folder that does not exist yet, named as nearly after title as a file can be. */
char *path_unused(const char *folder, const char *title, const char *extension);

char *path_shipped(const char *name); /* beside the executable, or in ../share/boxman */

/* The profile. A folder named "portable" beside the executable holds all of it. */
char *path_user_data(const char *name);
char *path_user_config(const char *name);
/* A profile may have been copied from another folder or system. If path lay on that shelf of one
 * ("levels" or "skins"), this is where the file is here. NULL otherwise, or if it is not there. */
char *path_in_this_profile(const char *path, const char *shelf);
