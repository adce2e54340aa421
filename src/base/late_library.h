/* Two of a system's libraries, with all that they bring in, take longer to load than SDL does, and
 * most runs need neither at first. So late_mixer.c and late_zip.c stand in for their functions, and
 * the library is loaded by the first call. A function with no stand-in still works, but links its
 * library again. The downloads have small libraries of their own, and do without all this. */
#pragma once

#include <stdbool.h>

bool late_library_loads(const char *file);
void *late_library_function(const char *file, const char *name); /* aborts if there is none */

#define LATE(file, name) ((__typeof__(&(name)))late_library_function(file, #name))
