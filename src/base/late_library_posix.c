#include "base/late_library.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

bool late_library_loads(const char *file)
{
    return dlopen(file, RTLD_LAZY) != NULL;
}

void *late_library_function(const char *file, const char *name)
{
    void *library = dlopen(file, RTLD_LAZY), *function = library ? dlsym(library, name) : NULL;
    if (!function) {
        fprintf(stderr, "boxman: %s\n", dlerror()); /* as the system would have, at the start */
        abort();
    }
    return function;
}
