/* The finished tiles of one size, each filed under all that it was made from. */
#pragma once

#include "render/board/sprite_frame.h"

typedef enum { TILE_SPRITE, TILE_GROUND, TILE_WALL } TileKind;

enum { TILE_MOST_CELS = 6 };

/* Compared byte by byte, so it holds nothing but ints. */
typedef struct {
    int kind, shape;
    SpriteFrame cels[TILE_MOST_CELS];
} TileKey;

typedef struct {
    TileKey key;
    SDL_Surface *surface;
    SDL_Texture *texture;
} Tile;

/* A zeroed one is empty. */
typedef struct {
    Tile **slots;
    int count, capacity;
    size_t bytes;
} TileCache;

/* A tile stays where it is until the cache is cleared. */
Tile *tile_cache_find(const TileCache *cache, const TileKey *key);                /* or NULL */
Tile *tile_cache_add(TileCache *cache, const TileKey *key, SDL_Surface *surface); /* takes it */
void tile_cache_clear(TileCache *cache);
