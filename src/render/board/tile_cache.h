/* The finished tiles of one size, each filed under all that it was made from. */
#pragma once

#include "base/hash_map.h"
#include "render/board/sprite_frame.h"

typedef enum { TILE_SPRITE, TILE_GROUND, TILE_WALL, TILE_GOAL_PIN } TileKind;

enum { TILE_MOST_FRAMES = 6 };

typedef struct {
    int kind, shape;
    SpriteFrame frames[TILE_MOST_FRAMES];
} TileKey;

typedef struct {
    SDL_Surface *surface; /* either may be NULL: most tiles are needed in one form only */
    SDL_Texture *texture;
    int width, height;
} CachedTile;

/* A zeroed one is empty. */
typedef struct {
    ARRAY(CachedTile) tiles;
    HashMap numbers; /* from a key's 64-bit hash to its tile's place, counted from 1 */
    size_t bytes;
} TileCache;

/* A tile stays where it is until another is added. */
CachedTile *tile_cache_find(const TileCache *cache, const TileKey *key); /* or NULL */
void tile_cache_clear(TileCache *cache);

/* Takes the surface, for a tile that is new or has none. */
CachedTile *tile_cache_put(TileCache *cache, const TileKey *key, SDL_Surface *surface);
