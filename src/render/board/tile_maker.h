/* Painting the tile that a key describes. */
#pragma once

#include "render/board/tile_cache.h"

/* A key's shape. For a sprite it is its turns; otherwise the walls around() it. Then come these. */
enum {
    MIRRORED = 1 << 2,
    UNDER_SHIFT = 9,    /* four bits: the quarters of a wall that have floor under them */
    OUTSIDE_SHIFT = 13, /* nine bits: the cells round a wall that are outside the level */
    HAS_FLOOR = 1 << 9,
    HAS_GOAL = 1 << 10
};

/* A key's frames. The walls' follow in the order of their sprites. */
enum { SLOT_FLOOR, SLOT_GOAL, SLOT_FIRST_WALL = SLOT_GOAL };

static inline int wall_slot(Sprite sprite)
{
    return SLOT_FIRST_WALL + (int)sprite - SPRITE_WALL;
}

typedef struct {
    int size;
    bool is_in_frame;
    TileCache cache;
} TileSet;

typedef struct {
    const Skin *skin;
    TileSet *set;                  /* borrowed: the one in use */
    double *heights[SPRITE_COUNT]; /* of each variant, once they are known */
    double wall_height;            /* likewise */
} TileMaker;

void tile_maker_free(TileMaker *maker);
CachedTile *tile_maker_find(TileMaker *maker, const TileKey *key); /* it has its surface */
double tile_maker_height(TileMaker *maker, Sprite sprite); /* in cells, of the tallest variant */
double tile_maker_wall_height(TileMaker *maker);
