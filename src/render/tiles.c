#include "render/tiles.h"

#include "render/relief.h"

/* Thumbnails use many small sizes at once; a resized window leaves a trail of large ones. */
enum { SMALL_SIZE = 40, LARGE_SETS_KEPT = 3, SLOTS = 2048 };

/* A tile's key is its kind, then what it depends on. */
enum { KEY_SPRITE = 1 << 20, KEY_WALL = 2 << 20, KEY_GROUND = 3 << 20, KEY_KINDS = 3 << 20 };
enum {
    TURNS_SHIFT = 8,
    MIRRORED = 1 << 10,
    UNDER_SHIFT = 9,
    HAS_FLOOR = 1 << 9,
    HAS_GOAL = 1 << 10
};

typedef struct {
    int key;
    SDL_Surface *surface;
    SDL_Texture *texture;
} Tile;

typedef struct {
    int size;
    Tile slots[SLOTS]; /* more than there are different tiles */
} TileSet;

struct Tiles {
    const Skin *skin;
    Target target;
    ARRAY(TileSet *) sets; /* the one in use is last */
};

Tiles *tiles_new(const Skin *skin)
{
    Tiles *tiles = NEW(Tiles);
    tiles->skin = skin;
    return tiles;
}

static void free_set(TileSet *set)
{
    for (int i = 0; i < SLOTS; i++) {
        SDL_FreeSurface(set->slots[i].surface);
        if (set->slots[i].texture)
            SDL_DestroyTexture(set->slots[i].texture);
    }
    free(set);
}

void tiles_free(Tiles *tiles)
{
    if (!tiles)
        return;
    for (int i = 0; i < tiles->sets.count; i++)
        free_set(tiles->sets.items[i]);
    ARRAY_FREE(&tiles->sets);
    free(tiles);
}

const Skin *tiles_skin(const Tiles *tiles)
{
    return tiles->skin;
}

void tiles_use(Tiles *tiles, Target target, int size)
{
    tiles->target = target;
    TileSet *wanted = NULL;
    for (int i = tiles->sets.count - 1, large = 1; i >= 0; i--) {
        TileSet *set = tiles->sets.items[i];
        if (set->size == size) {
            wanted = set;
            ARRAY_REMOVE(&tiles->sets, i);
        } else if (size > SMALL_SIZE && set->size > SMALL_SIZE) {
            large++;
            if (large > LARGE_SETS_KEPT) {
                free_set(set);
                ARRAY_REMOVE(&tiles->sets, i);
            }
        }
    }
    if (!wanted)
        wanted = NEW(TileSet);
    wanted->size = size;
    ARRAY_PUSH(&tiles->sets, wanted);
}

static bool has(const Tiles *tiles, Sprite sprite)
{
    return picture_exists(skin_picture(tiles->skin, sprite));
}

static SDL_Surface *make_sprite(const Tiles *tiles, Sprite sprite, int size)
{
    bool fills_cell =
        sprite == SPRITE_FLOOR || (sprite >= SPRITE_BACKGROUND && sprite <= SPRITE_WALL_CAP);
    return picture_draw(skin_picture(tiles->skin, sprite), size, !tiles->skin->pixel_art,
                        fills_cell);
}

static Tile *find(Tiles *tiles, int key);

static void lay(Tiles *tiles, SDL_Surface *target, Sprite sprite, SDL_Rect from, SDL_Rect to)
{
    if (!has(tiles, sprite))
        return;
    bool usual = target->w == ARRAY_LAST(&tiles->sets)->size;
    SDL_Surface *source = usual ? find(tiles, KEY_SPRITE | (int)sprite)->surface
                                : make_sprite(tiles, sprite, target->w);
    pixels_lay(target, source, from, to.x, to.y);
    if (!usual)
        SDL_FreeSurface(source);
}

static SDL_Rect quarter_of(int size, int quarter)
{
    int half = size / 2;
    return (SDL_Rect){.x = quarter % 2 ? half : 0,
                      .y = quarter / 2 ? half : 0,
                      .w = quarter % 2 ? size - half : half,
                      .h = quarter / 2 ? size - half : half};
}

static SDL_Surface *make_wall(Tiles *tiles, int key, int size)
{
    SDL_Surface *wall = pixels_new(size, size), *tile = pixels_new(size, size);
    for (int quarter = 0; quarter < 4; quarter++) {
        int dx = quarter % 2 ? 1 : -1, dy = quarter / 2 ? 1 : -1;
        bool across = key & around(dx, 0), down = key & around(0, dy);
        Sprite joined = across && down ? SPRITE_WALL_CROSS
                        : across       ? SPRITE_WALL_ACROSS
                        : down         ? SPRITE_WALL_DOWN
                                       : SPRITE_WALL;
        SDL_Rect part = quarter_of(size, quarter);
        lay(tiles, wall, has(tiles, joined) ? joined : SPRITE_WALL, part, part);
        /* The cap is centred on the corner that four walls share. */
        SDL_Rect cap = {.x = dx > 0 ? 0 : size - part.w,
                        .y = dy > 0 ? 0 : size - part.h,
                        .w = part.w,
                        .h = part.h};
        if (across && down && key & around(dx, dy))
            lay(tiles, wall, SPRITE_WALL_CAP, cap, part);
        if (key >> UNDER_SHIFT & 1 << quarter)
            lay(tiles, tile, SPRITE_FLOOR, part, part);
    }
    if (tiles->skin->raised_walls) {
        relief_shade(tile, key & around(-1, -1) ? -1 : 0, !tiles->skin->pixel_art);
        relief_raise(wall, key, !tiles->skin->pixel_art);
    }
    pixels_lay(tile, wall, pixels_bounds(wall), 0, 0);
    SDL_FreeSurface(wall);
    return tile;
}

static SDL_Surface *make_ground(Tiles *tiles, int key, int size)
{
    SDL_Surface *tile = pixels_new(size, size);
    SDL_Rect all = pixels_bounds(tile);
    if (key & HAS_FLOOR)
        lay(tiles, tile, SPRITE_FLOOR, all, all);
    if (key & HAS_GOAL)
        lay(tiles, tile, SPRITE_GOAL, all, all);
    relief_shade(tile, key, !tiles->skin->pixel_art);
    return tile;
}

static SDL_Surface *make(Tiles *tiles, int key, int size)
{
    if ((key & KEY_KINDS) == KEY_SPRITE) {
        int plain = key & (KEY_SPRITE | UINT8_MAX);
        if (key == plain)
            return make_sprite(tiles, (Sprite)(key & UINT8_MAX), size);
        return pixels_turn(find(tiles, plain)->surface, key >> TURNS_SHIFT & 3, key & MIRRORED);
    }
    /* Pixel art gets its relief in its own pixels, and is enlarged afterwards. */
    const SDL_Surface *art = skin_picture(tiles->skin, SPRITE_WALL)->pixels;
    int drawn_size =
        tiles->skin->pixel_art && tiles->skin->raised_walls && art && size % art->w == 0 ? art->w
                                                                                         : size;
    SDL_Surface *drawn =
        ((key & KEY_KINDS) == KEY_WALL ? make_wall : make_ground)(tiles, key, drawn_size);
    if (drawn_size == size)
        return drawn;
    SDL_Surface *enlarged = pixels_scale(drawn, size, size, false);
    SDL_FreeSurface(drawn);
    return enlarged;
}

static Tile *find(Tiles *tiles, int key)
{
    TileSet *set = ARRAY_LAST(&tiles->sets);
    unsigned slot = (unsigned)key * 2654435761U >> 16;
    while (set->slots[slot % SLOTS].key && set->slots[slot % SLOTS].key != key)
        slot++;
    Tile *tile = &set->slots[slot % SLOTS];
    if (!tile->key) {
        tile->key = key;
        tile->surface = make(tiles, key, set->size);
        SDL_SetSurfaceBlendMode(tile->surface, pixels_are_opaque(tile->surface)
                                                   ? SDL_BLENDMODE_NONE
                                                   : SDL_BLENDMODE_BLEND);
    }
    return tile;
}

static void draw(Tiles *tiles, int key, int x, int y)
{
    Tile *tile = find(tiles, key);
    if (tiles->target.surface) {
        pixels_lay(tiles->target.surface, tile->surface, pixels_bounds(tile->surface), x, y);
        return;
    }
    if (!tile->texture)
        tile->texture = SDL_CreateTextureFromSurface(tiles->target.renderer, tile->surface);
    SDL_RenderCopy(tiles->target.renderer, tile->texture, NULL,
                   &(SDL_Rect){.x = x, .y = y, .w = tile->surface->w, .h = tile->surface->h});
}

void tiles_draw(Tiles *tiles, Sprite sprite, int x, int y)
{
    if (has(tiles, sprite))
        draw(tiles, KEY_SPRITE | (int)sprite, x, y);
}

void tiles_draw_turned(Tiles *tiles, Sprite sprite, SokDirection facing, int x, int y)
{
    int turns = ((int)facing - SOK_RIGHT + SOK_DIRECTION_COUNT) % SOK_DIRECTION_COUNT;
    draw(tiles, KEY_SPRITE | (int)sprite | turns << TURNS_SHIFT, x, y);
}

void tiles_draw_player(Tiles *tiles, SokDirection facing, Pose pose, bool on_goal, int x, int y)
{
    static const Sprite poses[] = {SPRITE_STAND_FACING, SPRITE_WALK_1_FACING, SPRITE_WALK_2_FACING,
                                   SPRITE_PUSH_FACING};
    Sprite resting = on_goal ? SPRITE_ON_GOAL_FACING : SPRITE_STAND_FACING;
    Sprite choices[] = {pose == POSE_STAND ? resting : poses[pose], resting, SPRITE_STAND_FACING};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (i == 2 && on_goal && has(tiles, SPRITE_PLAYER_ON_GOAL))
            break;
        Sprite own = choices[i] + (unsigned)facing,
               mirrored = choices[i] + (unsigned)sok_direction_opposite(facing);
        if (has(tiles, own))
            draw(tiles, KEY_SPRITE | (int)own, x, y);
        else if (sok_direction_x(facing) && has(tiles, mirrored) &&
                 !(i < 2 && choices[i] != SPRITE_STAND_FACING &&
                   has(tiles, SPRITE_STAND_FACING + facing)))
            draw(tiles, KEY_SPRITE | (int)mirrored | MIRRORED, x, y);
        else
            continue;
        return;
    }
    tiles_draw(tiles,
               on_goal && has(tiles, SPRITE_PLAYER_ON_GOAL) ? SPRITE_PLAYER_ON_GOAL : SPRITE_PLAYER,
               x, y);
}

static int neighbours_with(const SokGrid *grid, int cell, int flags)
{
    int found = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            int other = cell + dy * grid->stride + dx;
            if (other >= 0 && other < grid->size && sok_grid_has(grid, other, flags))
                found |= around(dx, dy);
        }
    return found;
}

static int wall_key(const Tiles *tiles, const SokGrid *grid, int cell, int walls)
{
    bool raised = tiles->skin->raised_walls;
    int floors = raised ? neighbours_with(grid, cell, SOK_CELL_FLOOR) : 0, key = KEY_WALL;
    for (int quarter = 0; quarter < 4; quarter++) {
        int dx = quarter % 2 ? 1 : -1, dy = quarter / 2 ? 1 : -1,
            sides = around(dx, 0) | around(0, dy);
        /* Leave out of the key whatever cannot show, so that few tiles are made. */
        key |= walls & (sides | ((walls & sides) == sides ? around(dx, dy) : 0));
        bool rounded_on_floor = !(walls & sides) && floors & (sides | around(dx, dy));
        if (!raised || rounded_on_floor)
            key |= 1 << quarter << UNDER_SHIFT;
    }
    return key;
}

void tiles_draw_ground(Tiles *tiles, const SokGrid *grid, int cell, int x, int y)
{
    int walls = neighbours_with(grid, cell, SOK_CELL_WALL);
    int key =
        tiles->skin->raised_walls ? walls & (around(0, -1) | around(-1, 0) | around(-1, -1)) : 0;
    if (sok_grid_has(grid, cell, SOK_CELL_FLOOR | SOK_CELL_GOAL | SOK_CELL_BOX))
        key |= HAS_FLOOR;
    if (sok_grid_has(grid, cell, SOK_CELL_GOAL))
        key |= HAS_GOAL;
    if (sok_grid_has(grid, cell, SOK_CELL_WALL))
        draw(tiles, wall_key(tiles, grid, cell, walls), x, y);
    else if (key)
        draw(tiles, KEY_GROUND | key, x, y);
}
