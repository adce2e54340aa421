#include "render/board/tile_cache.h"

#include "base/random.h"

enum { FIRST_CAPACITY = 64, HASH_FACTOR = 1000003 };

static uint64_t hash_of(const TileKey *key)
{
    uint64_t sum = (uint64_t)key->kind * HASH_FACTOR + (uint64_t)key->shape;
    for (int i = 0; i < TILE_MOST_CELS; i++) {
        SpriteFrame frame = key->cels[i];
        sum = sum * HASH_FACTOR + ((uint64_t)frame.sprite << 40 | (uint64_t)frame.variant << 20 |
                                   (uint64_t)frame.frame);
    }
    return random_next(&(Random){.state = sum});
}

/* The slot that holds the key, or else the empty one where it belongs. */
static Tile **slot_for(const TileCache *cache, const TileKey *key)
{
    uint64_t mask = (uint64_t)cache->capacity - 1, index = hash_of(key) & mask;
    while (cache->slots[index] && memcmp(&cache->slots[index]->key, key, sizeof *key) != 0)
        index = (index + 1) & mask;
    return &cache->slots[index];
}

static void grow(TileCache *cache)
{
    TileCache old = *cache;
    cache->capacity = MAX(2 * old.capacity, FIRST_CAPACITY);
    cache->slots = NEW_ARRAY(Tile *, cache->capacity);
    for (int i = 0; i < old.capacity; i++)
        if (old.slots[i])
            *slot_for(cache, &old.slots[i]->key) = old.slots[i];
    free(old.slots);
}

Tile *tile_cache_find(const TileCache *cache, const TileKey *key)
{
    return cache->count ? *slot_for(cache, key) : NULL;
}

Tile *tile_cache_add(TileCache *cache, const TileKey *key, SDL_Surface *surface)
{
    if (2 * cache->count >= cache->capacity)
        grow(cache);
    Tile *tile = NEW(Tile);
    *tile = (Tile){.key = *key, .surface = surface};
    *slot_for(cache, key) = tile;
    cache->count++;
    cache->bytes += sizeof *tile + sizeof *surface + (size_t)surface->pitch * (size_t)surface->h;
    return tile;
}

void tile_cache_clear(TileCache *cache)
{
    for (int i = 0; i < cache->capacity; i++) {
        Tile *tile = cache->slots[i];
        if (!tile)
            continue;
        SDL_FreeSurface(tile->surface);
        if (tile->texture)
            SDL_DestroyTexture(tile->texture);
        free(tile);
    }
    free(cache->slots);
    *cache = (TileCache){0};
}
