/* Debian's levels, with their solutions. */
#pragma once

#include "formats/read.h"

static inline Collection *system_set(const char *name)
{
    Error error;
    Collection *set = collection_load_set("/usr/share/games/cavepacker/maps", name, &error);
    if (!set) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    return set;
}
