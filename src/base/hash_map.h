/* A map from 64-bit keys, such as hashes, to ints other than 0. A zeroed map is empty, and
 * ARRAY_FREE() frees one. */
#pragma once

#include "base/array.h"

#include <stdint.h>

typedef struct {
    uint64_t key;
    int value; /* 0 in an unused entry */
} HashEntry;

typedef ARRAY(HashEntry) HashMap; /* count is that of the used entries, which lie scattered */

int hash_map_get(const HashMap *map, uint64_t key); /* 0 if it is absent */
void hash_map_put(HashMap *map, uint64_t key, int value);
