/* A tile is a finished picture of one cell at one size: a scaled sprite, a floor with its goal and
 * shadows, or a wall joined to its neighbours. To make one is slow and to copy one is quick, so
 * each draw call builds a key of all that decides its looks, and only a new key makes a tile. There
 * is a cache for each size in use. */
#include "render/board/tiles.h"

#include "render/board/backdrop.h"
#include "render/board/raised_walls.h"
#include "render/board/tall_sprites.h"
#include "render/board/tile_maker.h"
#include "render/board/wall_autotile.h"
#include "render/board/wall_borders.h"

#include <math.h>

/* Thumbnails use many small sizes at once; a resized window leaves a trail of large ones. */
enum { SMALL_SIZE = 40, LARGE_SETS_KEPT = 3, MOST_BYTES_IN_A_SET = 96 << 20 };

enum { FLOORED = SOK_CELL_FLOOR | SOK_CELL_GOAL | SOK_CELL_BOX };

struct Tiles {
    const Skin *skin;
    Target target;
    ARRAY(TileSet) sets; /* the one in use is last */
    TileMaker maker;
    Backdrop backdrop;
};

Tiles *tiles_new(const Skin *skin)
{
    Tiles *tiles = NEW(Tiles);
    tiles->skin = tiles->maker.skin = skin;
    return tiles;
}

void tiles_free(Tiles *tiles)
{
    if (!tiles)
        return;
    for (int i = 0; i < tiles->sets.count; i++)
        tile_cache_clear(&tiles->sets.items[i].cache);
    ARRAY_FREE(&tiles->sets);
    tile_maker_free(&tiles->maker);
    backdrop_free(&tiles->backdrop);
    free(tiles);
}

const Skin *tiles_skin(const Tiles *tiles)
{
    return tiles->skin;
}

double tiles_height_in_cells(Tiles *tiles, Sprite sprite)
{
    return tile_maker_height(&tiles->maker, sprite);
}

double tiles_wall_height(Tiles *tiles)
{
    return tile_maker_wall_height(&tiles->maker);
}

void tiles_draw_backdrop(Tiles *tiles, SDL_Renderer *renderer, Clock *clock)
{
    backdrop_draw(&tiles->backdrop, tiles->skin, renderer, clock);
}

void tiles_draw_no_backdrop(Tiles *tiles, SDL_Renderer *renderer)
{
    backdrop_draw_plain(&tiles->backdrop, tiles->skin, renderer);
}

void tiles_use(Tiles *tiles, Target target, int size)
{
    tiles->target = target;
    TileSet wanted = {.size = size};
    for (int i = tiles->sets.count - 1, large = 1; i >= 0; i--) {
        TileSet *set = &tiles->sets.items[i];
        if (set->size == size) {
            wanted = *set;
            ARRAY_REMOVE(&tiles->sets, i);
        } else if (size > SMALL_SIZE && set->size > SMALL_SIZE && ++large > LARGE_SETS_KEPT) {
            tile_cache_clear(&set->cache);
            ARRAY_REMOVE(&tiles->sets, i);
        }
    }
    if (wanted.cache.bytes > MOST_BYTES_IN_A_SET)
        tile_cache_clear(&wanted.cache);
    wanted.is_in_frame = true;
    ARRAY_PUSH(&tiles->sets, wanted);
    tiles->maker.set = &ARRAY_LAST(&tiles->sets);
}

void tiles_end_frame(Tiles *tiles)
{
    for (int i = 0; i < tiles->sets.count; i++) {
        TileSet *set = &tiles->sets.items[i];
        if (set->size > SMALL_SIZE && !set->is_in_frame)
            tile_cache_clear(&set->cache);
        set->is_in_frame = false;
    }
}

static SpriteFrame frame_of(const Tiles *tiles, Sprite sprite, uint32_t seed)
{
    return sprite_frame_at(tiles->skin, sprite, seed, tiles->target.clock, 0);
}

static const CachedTile *with_texture(Tiles *tiles, const TileKey *key)
{
    CachedTile *tile = tile_cache_find(&tiles->maker.set->cache, key);
    if (tile && tile->texture)
        return tile;
    bool is_only_for_texture = !tile;
    tile = tile_maker_find(&tiles->maker, key);
    tile->texture = SDL_CreateTextureFromSurface(tiles->target.renderer, tile->surface);
    if (is_only_for_texture) {
        SDL_FreeSurface(tile->surface);
        tile->surface = NULL;
    }
    return tile;
}

static SDL_Rect place_of(const CachedTile *tile, int x, int y)
{
    return (SDL_Rect){
        .x = x, .y = y + tile->width - tile->height, .w = tile->width, .h = tile->height};
}

static void draw(Tiles *tiles, const TileKey *key, int x, int y, double swell)
{
    if (tiles->target.surface) {
        const CachedTile *tile = tile_maker_find(&tiles->maker, key);
        pixels_lay(tiles->target.surface, tile->surface, pixels_bounds(tile->surface), x,
                   place_of(tile, x, y).y);
        return;
    }
    const CachedTile *tile = with_texture(tiles, key);
    SDL_Rect to = place_of(tile, x, y);
    int growth = (int)lround(swell * to.w / 2);
    to = (SDL_Rect){to.x - growth, to.y - growth, to.w + 2 * growth, to.h + 2 * growth};
    SDL_RenderCopy(tiles->target.renderer, tile->texture, NULL, &to);
}

void tiles_draw_figure(Tiles *tiles, const Figure *figure)
{
    if (!skin_has(tiles->skin, figure->sprite))
        return;
    SpriteFrame frame = sprite_frame_at(tiles->skin, figure->sprite, figure->seed,
                                        tiles->target.clock, figure->since);
    TileKey key = {.kind = TILE_SPRITE,
                   .shape = figure->turns | (figure->mirrored ? MIRRORED : 0),
                   .frames = {frame}};
    SDL_Rect square =
        cell_fit_square(sprite_frame_get(tiles->skin, frame)->fit, ARRAY_LAST(&tiles->sets).size);
    draw(tiles, &key, figure->x + square.x, figure->y + square.y, figure->swell);
}

void tiles_draw_goal_pin(Tiles *tiles, int x, int y)
{
    TileKey key = {
        .kind = TILE_GOAL_PIN,
        .shape = HAS_FLOOR | HAS_GOAL,
        .frames = {[SLOT_FLOOR].sprite = SPRITE_FLOOR, [SLOT_GOAL].sprite = SPRITE_GOAL}};
    draw(tiles, &key, x, y, 0);
}

void tiles_draw(Tiles *tiles, Sprite sprite, int x, int y)
{
    tiles_draw_figure(tiles, &(Figure){.sprite = sprite, .x = x, .y = y});
}

void tiles_draw_sample(Tiles *tiles, Target target, Sprite sprite, SDL_Rect square)
{
    tiles_use(tiles, target, square.w);
    tiles_draw(tiles, SPRITE_FLOOR, square.x, square.y);
    int size = MAX((int)(square.w / tiles_height_in_cells(tiles, sprite)), 1);
    tiles_use(tiles, target, size);
    tiles_draw(tiles, sprite, square.x + (square.w - size) / 2, square.y + square.w - size);
}

void tiles_draw_wall(Tiles *tiles, const SokGrid *grid, int cell, uint32_t seed, int x, int y)
{
    bool raised = tiles->skin->raised_walls, tall = tiles_wall_height(tiles) > 1;
    int walls = autotile_neighbours(grid, cell, SOK_CELL_WALL),
        floors = raised ? autotile_neighbours(grid, cell, SOK_CELL_FLOOR) : 0;
    /* Leave out of the key whatever cannot show, so that few tiles are made. */
    TileKey key = {.kind = TILE_WALL};
    for (int quarter = 0; quarter < 4; quarter++) {
        SDL_Point corner = autotile_corner(quarter);
        int sides = around(corner.x, 0) | around(0, corner.y),
            diagonal = around(corner.x, corner.y);
        key.shape |= walls & sides;
        Sprite sprite = autotile_sprite(tiles->skin, walls, quarter);
        key.frames[wall_slot(sprite)] = frame_of(tiles, sprite, seed);
        if (autotile_is_capped(walls, quarter)) {
            key.shape |= diagonal;
            key.frames[wall_slot(SPRITE_WALL_CAP)] = frame_of(tiles, SPRITE_WALL_CAP, seed);
        }
        bool rounded_on_floor = !(walls & sides) && floors & (sides | diagonal);
        if (!tall && (!raised || rounded_on_floor))
            key.shape |= 1 << quarter << UNDER_SHIFT;
    }
    SpriteFrame whole = autotile_choose(tiles->skin, frame_of(tiles, SPRITE_WALL, seed), walls);
    if (whole.autotile)
        key.frames[wall_slot(SPRITE_WALL)] = whole;
    if (key.shape >> UNDER_SHIFT)
        key.frames[SLOT_FLOOR] = frame_of(tiles, SPRITE_FLOOR, seed);
    key.shape |= wall_borders_outside(tiles->skin->wall_borders, grid, cell) << OUTSIDE_SHIFT;
    draw(tiles, &key, x, y, 0);
}

void tiles_draw_ground(Tiles *tiles, const SokGrid *grid, int cell, uint32_t seed, int x, int y)
{
    bool wall = sok_grid_has(grid, cell, SOK_CELL_WALL);
    if (wall && tiles_wall_height(tiles) == 1) {
        tiles_draw_wall(tiles, grid, cell, seed, x, y);
        return;
    }
    TileKey key = {.kind = TILE_GROUND};
    if (tiles->skin->raised_walls && !wall)
        key.shape = autotile_neighbours(grid, cell, SOK_CELL_WALL) &
                    (around(0, -1) | around(-1, 0) | around(-1, -1));
    if (wall || sok_grid_has(grid, cell, FLOORED)) {
        key.shape |= HAS_FLOOR;
        key.frames[SLOT_FLOOR] = frame_of(tiles, SPRITE_FLOOR, seed);
        if (!wall && autotile_is_set(tiles->skin, key.frames[SLOT_FLOOR]))
            key.frames[SLOT_FLOOR] = autotile_choose(tiles->skin, key.frames[SLOT_FLOOR],
                                                     autotile_neighbours(grid, cell, FLOORED));
    }
    if (sok_grid_has(grid, cell, SOK_CELL_GOAL)) {
        key.shape |= HAS_GOAL;
        key.frames[SLOT_GOAL] = frame_of(tiles, SPRITE_GOAL, seed);
    }
    if (key.shape)
        draw(tiles, &key, x, y, 0);
}
