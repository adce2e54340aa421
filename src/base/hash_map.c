/* Open addressing: a key lies at its remainder by the capacity, or in the next unused entry. The
 * map is never more than half full, and its capacity is odd so that every bit of a key counts. */
#include "base/hash_map.h"

static HashEntry *entry_for(const HashMap *map, uint64_t key)
{
    int at = (int)(key % (uint64_t)map->capacity);
    while (map->items[at].value && map->items[at].key != key)
        at = (at + 1) % map->capacity;
    return &map->items[at];
}

int hash_map_get(const HashMap *map, uint64_t key)
{
    return map->count ? entry_for(map, key)->value : 0;
}

void hash_map_put(HashMap *map, uint64_t key, int value)
{
    if (2 * map->count >= map->capacity) {
        HashMap old = *map;
        map->capacity = 2 * old.capacity + 17;
        map->items = NEW_ARRAY(HashEntry, map->capacity);
        for (int i = 0; i < old.capacity; i++)
            if (old.items[i].value)
                *entry_for(map, old.items[i].key) = old.items[i];
        free(old.items);
    }
    HashEntry *entry = entry_for(map, key);
    map->count += !entry->value;
    *entry = (HashEntry){.key = key, .value = value};
}
