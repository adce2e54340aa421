/* The part of system.h that is the same on every platform. */
#include "base/system.h"

bool system_path_is_absolute(const char *path)
{
    return system_root_length(path) > 0;
}

uint64_t system_entropy(void)
{
    static atomic_uint calls; /* a coarse clock may not move between two */
    /* Its address differs from one process to the next. */
    Label moment = label("%u %p %.9f %lld", atomic_fetch_add(&calls, 1), (void *)&calls,
                         system_seconds(), (long long)time(NULL));
    return string_hash(moment.text);
}
