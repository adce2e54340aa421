#include "render/board/tile_cache.h"

#include "base/random.h"

static uint64_t hash_of(const TileKey *key)
{
    Random mixer = {.state = (uint64_t)key->kind << 32 | (uint64_t)key->shape};
    for (const SpriteFrame *each = key->frames; each < key->frames + TILE_MOST_FRAMES; each++) {
        uint64_t packed = (uint64_t)each->autotile << 56 | (uint64_t)each->sprite << 40 |
                          (uint64_t)each->variant << 20 | (uint64_t)each->frame;
        mixer.state = random_next(&mixer) ^ packed;
    }
    return mixer.state;
}

CachedTile *tile_cache_find(const TileCache *cache, const TileKey *key)
{
    int number = hash_map_get(&cache->numbers, hash_of(key));
    return number ? &cache->tiles.items[number - 1] : NULL;
}

CachedTile *tile_cache_put(TileCache *cache, const TileKey *key, SDL_Surface *surface)
{
    CachedTile *known = tile_cache_find(cache, key);
    if (known) {
        known->surface = surface;
        return known;
    }
    ARRAY_PUSH(&cache->tiles,
               (CachedTile){.surface = surface, .width = surface->w, .height = surface->h});
    hash_map_put(&cache->numbers, hash_of(key), cache->tiles.count);
    cache->bytes += sizeof *surface + (size_t)surface->pitch * (size_t)surface->h;
    return &ARRAY_LAST(&cache->tiles);
}

static void free_tile(CachedTile *tile)
{
    SDL_FreeSurface(tile->surface);
    if (tile->texture)
        SDL_DestroyTexture(tile->texture);
}

void tile_cache_clear(TileCache *cache)
{
    ARRAY_FREE_EACH(&cache->tiles, free_tile);
    ARRAY_FREE(&cache->numbers);
    cache->bytes = 0;
}
