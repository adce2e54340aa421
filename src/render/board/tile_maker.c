#include "render/board/tile_maker.h"

#include "render/board/goal_pin.h"
#include "render/board/raised_walls.h"
#include "render/board/tall_sprites.h"
#include "render/board/wall_autotile.h"
#include "render/board/wall_borders.h"
#include "skin/sheets/autotile_set.h"

#include <math.h>

void tile_maker_free(TileMaker *maker)
{
    for (int i = 0; i < SPRITE_COUNT; i++)
        free(maker->heights[i]);
}

static double height_of_variant(TileMaker *maker, Sprite sprite, int variant)
{
    const SpriteArt *art = &maker->skin->sprites[sprite];
    if (!maker->heights[sprite])
        maker->heights[sprite] = NEW_ARRAY(double, art->variants.count);
    double *known = &maker->heights[sprite][variant];
    if (*known == 0)
        *known = sprite_height_in_cells(maker->skin, sprite,
                                        &art->variants.items[variant].items[0].picture);
    return *known;
}

double tile_maker_height(TileMaker *maker, Sprite sprite)
{
    double tallest = 1;
    for (int i = 0; i < maker->skin->sprites[sprite].variants.count; i++) {
        CellFit fit = maker->skin->sprites[sprite].variants.items[i].items[0].fit;
        tallest = fmax(tallest, cell_fit_reach(fit, height_of_variant(maker, sprite, i)));
    }
    return tallest;
}

double tile_maker_wall_height(TileMaker *maker)
{
    if (maker->wall_height == 0)
        for (Sprite sprite = SPRITE_WALL; sprite < SPRITE_WALL_CAP; sprite++)
            maker->wall_height = fmax(maker->wall_height, tile_maker_height(maker, sprite));
    return maker->wall_height;
}

static SDL_Surface *make_sprite(TileMaker *maker, SpriteFrame frame, int cell_size)
{
    Sprite sprite = (Sprite)frame.sprite;
    const Frame *art = sprite_frame_get(maker->skin, frame);
    Picture joined = {
        .pixels = frame.autotile ? autotile_set_tile(art->autotiles, frame.autotile - 1) : NULL};
    const Picture *picture = frame.autotile ? &joined : &art->picture;
    bool smooth = !maker->skin->pixel_art;
    int size = cell_fit_square(art->fit, cell_size).w;
    int height = (int)lround(size * height_of_variant(maker, sprite, frame.variant));
    bool fills_cell = sprite == SPRITE_FLOOR || sprite == SPRITE_BACKGROUND ||
                      (sprite >= SPRITE_WALL && sprite <= SPRITE_WALL_CAP);
    SDL_Surface *drawn = height > size ? picture_draw_tall(picture, size, height, smooth)
                                       : picture_draw(picture, size, smooth, fills_cell);
    picture_free(&joined);
    return drawn;
}

/* The frame at the target's width, or NULL if the skin has none. The caller frees it. */
static SDL_Surface *sprite_for(TileMaker *maker, const SDL_Surface *target, SpriteFrame frame)
{
    if (!skin_has(maker->skin, (Sprite)frame.sprite))
        return NULL;
    if (target->w != maker->set->size)
        return make_sprite(maker, frame, target->w);
    SDL_Surface *kept =
        tile_maker_find(maker, &(TileKey){.kind = TILE_SPRITE, .frames = {frame}})->surface;
    kept->refcount++;
    return kept;
}

static void lay(TileMaker *maker, SDL_Surface *target, SpriteFrame frame, SDL_Rect from,
                SDL_Rect to)
{
    SDL_Surface *source = sprite_for(maker, target, frame);
    if (source)
        pixels_lay(target, source, from, to.x, to.y);
    SDL_FreeSurface(source);
}

/* On the cell at the foot of the target, which cuts off whatever leaves it. */
static void lay_whole(TileMaker *maker, SDL_Surface *target, SpriteFrame frame)
{
    SDL_Surface *source = sprite_for(maker, target, frame);
    if (!source)
        return;
    SDL_Rect square = cell_fit_square(sprite_frame_get(maker->skin, frame)->fit, target->w);
    square.y += MAX(square.h - target->w, 0) / 2; /* what lies flat grows from its middle */
    pixels_lay(target, source, pixels_bounds(source), square.x,
               target->h - target->w + square.y + square.h - source->h);
    SDL_FreeSurface(source);
}

static void lay_wall_quarter(TileMaker *maker, SDL_Surface *wall, const TileKey *key, int quarter)
{
    Sprite sprite = autotile_sprite(maker->skin, key->shape, quarter);
    SDL_Surface *source = skin_has(maker->skin, sprite)
                              ? sprite_for(maker, wall, key->frames[wall_slot(sprite)])
                              : NULL;
    if (!source)
        return;
    SDL_Rect part = autotile_quarter(source, quarter), to = part;
    to.y += wall->h - source->h;
    pixels_lay(wall, source, part, to.x, to.y);
    SDL_FreeSurface(source);
    if (!autotile_is_capped(key->shape, quarter))
        return;
    /* The cap is centred on the corner that four walls share. */
    int size = wall->w, height = quarter / 2 ? size - size / 2 : size / 2;
    SDL_Rect cap = {.x = quarter % 2 ? 0 : size - part.w,
                    .y = quarter / 2 ? 0 : size - height,
                    .w = part.w,
                    .h = height};
    lay(maker, wall, key->frames[wall_slot(SPRITE_WALL_CAP)], cap, to);
}

static SDL_Surface *make_wall(TileMaker *maker, const TileKey *key, int size)
{
    SDL_Surface *wall = pixels_new(size, (int)lround(size * tile_maker_wall_height(maker)));
    SpriteFrame whole = key->frames[wall_slot(SPRITE_WALL)];
    if (whole.autotile)
        lay_whole(maker, wall, whole);
    for (int quarter = 0; !whole.autotile && quarter < 4; quarter++)
        lay_wall_quarter(maker, wall, key, quarter);
    /* A tall wall has a face of its own, and stands on ground that is drawn already. */
    if (tile_maker_wall_height(maker) > 1)
        return wall;
    SDL_Surface *tile = pixels_new(size, size);
    for (int quarter = 0; quarter < 4; quarter++) {
        SDL_Rect part = autotile_quarter(tile, quarter);
        if (key->shape >> UNDER_SHIFT & 1 << quarter)
            lay(maker, tile, key->frames[SLOT_FLOOR], part, part);
    }
    if (maker->skin->raised_walls) {
        raised_wall_shadow(tile, key->shape & around(-1, -1) ? -1 : 0, !maker->skin->pixel_art);
        raised_wall_draw(wall, key->shape, !maker->skin->pixel_art);
    }
    pixels_lay(tile, wall, pixels_bounds(wall), 0, 0);
    SDL_FreeSurface(wall);
    wall_borders_cut(tile, maker->skin->wall_borders, key->shape >> OUTSIDE_SHIFT);
    return tile;
}

static SDL_Surface *make_ground(TileMaker *maker, const TileKey *key, int size)
{
    SDL_Surface *tile = pixels_new(size, size);
    if (key->shape & HAS_FLOOR)
        lay_whole(maker, tile, key->frames[SLOT_FLOOR]);
    if (key->shape & HAS_GOAL)
        lay_whole(maker, tile, key->frames[SLOT_GOAL]);
    raised_wall_shadow(tile, key->shape, !maker->skin->pixel_art);
    return tile;
}

static SDL_Surface *make_goal_pin(TileMaker *maker, const TileKey *key, int size)
{
    SDL_Surface *goal = make_ground(maker, key, size), *pin = goal_pin(goal);
    SDL_FreeSurface(goal);
    return pin;
}

static SDL_Surface *make(TileMaker *maker, const TileKey *key, int size)
{
    if (key->kind == TILE_GOAL_PIN)
        return make_goal_pin(maker, key, size);
    if (key->kind == TILE_SPRITE) {
        if (!key->shape)
            return make_sprite(maker, key->frames[0], size);
        const CachedTile *plain =
            tile_maker_find(maker, &(TileKey){.kind = TILE_SPRITE, .frames = {key->frames[0]}});
        return pixels_turn(plain->surface, key->shape & ~MIRRORED, key->shape & MIRRORED);
    }
    /* Pixel art is raised in its own pixels, and is enlarged afterwards. */
    const SDL_Surface *art = skin_picture(maker->skin, SPRITE_WALL)->pixels;
    bool coarse = maker->skin->pixel_art && maker->skin->raised_walls && art && size % art->w == 0;
    int drawn_size = coarse ? art->w : size;
    SDL_Surface *drawn = (key->kind == TILE_WALL ? make_wall : make_ground)(maker, key, drawn_size);
    if (drawn_size == size)
        return drawn;
    SDL_Surface *enlarged = pixels_scale(drawn, size, drawn->h * (size / drawn_size), false);
    SDL_FreeSurface(drawn);
    return enlarged;
}

CachedTile *tile_maker_find(TileMaker *maker, const TileKey *key)
{
    TileSet *set = maker->set;
    CachedTile *tile = tile_cache_find(&set->cache, key);
    if (tile && tile->surface)
        return tile;
    SDL_Surface *surface = make(maker, key, set->size);
    SDL_SetSurfaceBlendMode(surface,
                            pixels_are_opaque(surface) ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return tile_cache_put(&set->cache, key, surface);
}
