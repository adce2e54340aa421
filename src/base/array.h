/* Growable arrays of any type. A zeroed array is empty and ready for use. */
#pragma once

#include "base/alloc.h"

#include <stdbool.h>
#include <string.h>

#define COUNT_OF(table) ((int)(sizeof(table) / sizeof((table)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MAX(low, MIN(value, high))

#define ARRAY(type)          \
    struct {                 \
        type *items;         \
        int count, capacity; \
    }

#define ARRAY_RESERVE(array, wanted) \
    ((array)->items =                \
         array_reserve((array)->items, &(array)->capacity, wanted, sizeof *(array)->items))

#define ARRAY_PUSH(array, ...)                          \
    do {                                                \
        ARRAY_RESERVE(array, (array)->count + 1);       \
        (array)->items[(array)->count] = (__VA_ARGS__); \
        (array)->count++;                               \
    } while (0)

#define ARRAY_REMOVE(array, index)                                                     \
    ((array)->count--, memmove((array)->items + (index), (array)->items + (index) + 1, \
                               (size_t)((array)->count - (index)) * sizeof *(array)->items))

#define ARRAY_LAST(array) ((array)->items[(array)->count - 1])
#define ARRAY_FREE(array) \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

/* Calls free_item with the address of each item, and then frees the array. */
#define ARRAY_FREE_EACH(array, free_item)                    \
    do {                                                     \
        for (int each_ = 0; each_ < (array)->count; each_++) \
            free_item(&(array)->items[each_]);               \
        ARRAY_FREE(array);                                   \
    } while (0)

/* qsort() may not be given the NULL of an empty array. */
#define ARRAY_SORT(array, compare)                                                                \
    ((array)->count                                                                               \
         ? qsort((void *)(array)->items, (size_t)(array)->count, sizeof *(array)->items, compare) \
         : (void)0)

typedef ARRAY(int) Ints;

static inline bool ints_contain(const Ints *ints, int value)
{
    for (int i = 0; i < ints->count; i++)
        if (ints->items[i] == value)
            return true;
    return false;
}

static inline void *array_reserve(void *items, int *capacity, int wanted, size_t item_size)
{
    if (items && wanted <= *capacity)
        return items;
    *capacity = MAX(wanted, *capacity + *capacity / 2 + 1);
    return alloc_resize(items, (size_t)*capacity * item_size);
}
