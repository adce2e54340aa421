#include "base/alloc.h"

#include <string.h>

void *alloc_zeroed(size_t count, size_t size)
{
    void *block = calloc(count ? count : 1, size);
    if (!block)
        abort();
    return block;
}

void *alloc_resize(void *block, size_t bytes)
{
    void *resized = realloc(block, bytes ? bytes : 1);
    if (!resized)
        abort();
    return resized;
}

void *alloc_copy(const void *block, size_t bytes)
{
    void *copy = alloc_resize(NULL, bytes);
    if (bytes)
        memcpy(copy, block, bytes);
    return copy;
}
