#include "solver/guide/seen_tiles.h"

/* Tiles are overlapping squares. The small ones show traps. The large ones recur less often, but
 * hold a whole goal room, and so the order in which it is packed. */
enum { SMALL_SIDE = 5, LARGE_SIDE = 8, MOST_COVERING = 9 + 4 };

/* Each table has a bit for each value of so many bits of a hash. A clash only misguides. */
enum { SEEN_BITS = 23, FAVOURED_BITS = 18 };

enum { BLAMELESS_WEIGHT = 4, MOST_BLAME = 8 };

typedef struct {
    uint16_t count, tiles[MOST_COVERING];
} Cover;

typedef struct {
    uint64_t hash;
    int strangeness; /* as last worked out */
} BoardTile;

typedef struct {
    Word seen[(1 << SEEN_BITS) / WORD_BITS], favoured[(1 << FAVOURED_BITS) / WORD_BITS];
    uint8_t blame[1 << FAVOURED_BITS]; /* from the searches that make for these tiles */
} TileTables;

struct SeenTiles {
    const Maze *maze;
    Cover *covers;          /* per cell: the tiles that it lies in */
    ARRAY(BoardTile) tiles; /* of the position last given */
    Word *boxes;            /* of that position */
    TileTables tables[2];   /* by Way */
};

static int seen_bit(uint64_t hash)
{
    return (int)(hash >> (WORD_BITS - SEEN_BITS));
}

static int favoured_bit(uint64_t hash)
{
    return (int)(hash >> (WORD_BITS - FAVOURED_BITS));
}

/* Adds the tile with this corner, unless no box could stand in it. */
static void add_tile(SeenTiles *seen_tiles, int left, int top, int side)
{
    const Maze *maze = seen_tiles->maze;
    int tile = seen_tiles->tiles.count;
    bool is_used = false;
    for (int y = top; y < MIN(top + side, maze->size / maze->stride); y++) {
        for (int x = left; x < MIN(left + side, maze->stride); x++) {
            int cell = y * maze->stride + x;
            if (!bits_has(maze->live[FORWARD], cell))
                continue;
            Cover *cover = &seen_tiles->covers[cell];
            cover->tiles[cover->count++] = (uint16_t)tile;
            is_used = true;
        }
    }
    if (is_used) /* each has a hash of its own, even when empty */
        ARRAY_PUSH(&seen_tiles->tiles,
                   (BoardTile){.hash = (uint64_t)(tile + 1) * 0xD6E8FEB86659FD93U});
}

/* Covers the floor and the walls round it. */
static void add_tiles(SeenTiles *seen_tiles, int side)
{
    const Maze *maze = seen_tiles->maze;
    int left = maze->size, top = maze->size, right = 0, bottom = 0;
    EACH_BIT (cell, maze->floor, maze->words) {
        Coordinates spot = maze->spots[cell];
        left = MIN(left, spot.x - 1);
        top = MIN(top, spot.y - 1);
        right = MAX(right, spot.x + 1);
        bottom = MAX(bottom, spot.y + 1);
    }
    int pitch = side / 2;
    for (int y = top; y <= MAX(top, bottom + pitch - side); y += pitch)
        for (int x = left; x <= MAX(left, right + pitch - side); x += pitch)
            add_tile(seen_tiles, x, y, side);
}

SeenTiles *seen_tiles_new(const Maze *maze, Budget *budget)
{
    size_t bytes_per_cell = sizeof(Cover) + sizeof(BoardTile);
    if (!budget_charge(budget, sizeof(SeenTiles) + (size_t)maze->size * bytes_per_cell))
        return NULL;
    SeenTiles *seen_tiles = NEW(SeenTiles);
    seen_tiles->maze = maze;
    seen_tiles->covers = NEW_ARRAY(Cover, maze->size);
    seen_tiles->boxes = maze_new_sets(maze, 1);
    add_tiles(seen_tiles, SMALL_SIDE);
    add_tiles(seen_tiles, LARGE_SIDE);
    return seen_tiles;
}

void seen_tiles_free(SeenTiles *seen_tiles)
{
    if (!seen_tiles)
        return;
    free(seen_tiles->covers);
    ARRAY_FREE(&seen_tiles->tiles);
    free(seen_tiles->boxes);
    free(seen_tiles);
}

static void flip(SeenTiles *seen_tiles, int cell)
{
    const Cover *cover = &seen_tiles->covers[cell];
    for (int i = 0; i < cover->count; i++)
        seen_tiles->tiles.items[cover->tiles[i]].hash ^= seen_tiles->maze->keys[cell];
    bits_flip(seen_tiles->boxes, cell);
}

static void look_at(SeenTiles *seen_tiles, const Word *boxes)
{
    for (int i = 0; i < seen_tiles->maze->words; i++)
        for (Word differ = boxes[i] ^ seen_tiles->boxes[i]; differ; differ &= differ - 1)
            flip(seen_tiles, i * WORD_BITS + __builtin_ctzll(differ));
}

void seen_tiles_note(SeenTiles *seen_tiles, Way way, const Word *boxes)
{
    look_at(seen_tiles, boxes);
    for (int i = 0; i < seen_tiles->tiles.count; i++)
        bits_add(seen_tiles->tables[way].seen, seen_bit(seen_tiles->tiles.items[i].hash));
}

void seen_tiles_favour(SeenTiles *seen_tiles, Way way, const Word *boxes)
{
    look_at(seen_tiles, boxes);
    for (int i = 0; i < seen_tiles->tiles.count; i++)
        bits_add(seen_tiles->tables[way].favoured, favoured_bit(seen_tiles->tiles.items[i].hash));
}

void seen_tiles_forget_favourites(SeenTiles *seen_tiles, Way way)
{
    TileTables *tables = &seen_tiles->tables[way];
    bits_clear(tables->favoured, COUNT_OF(tables->favoured));
}

/* Returns the change. */
static int judge(BoardTile *tile, const TileTables *other)
{
    int before = tile->strangeness, bit = favoured_bit(tile->hash);
    int counts = !bits_has(other->seen, seen_bit(tile->hash)) + !bits_has(other->favoured, bit);
    tile->strangeness = counts * (BLAMELESS_WEIGHT + other->blame[bit]);
    return tile->strangeness - before;
}

int seen_tiles_strangeness(SeenTiles *seen_tiles, Way way, const Word *boxes)
{
    look_at(seen_tiles, boxes);
    int strangeness = 0;
    for (int i = 0; i < seen_tiles->tiles.count; i++) {
        judge(&seen_tiles->tiles.items[i], &seen_tiles->tables[!way]);
        strangeness += seen_tiles->tiles.items[i].strangeness;
    }
    return strangeness;
}

void seen_tiles_blame(SeenTiles *seen_tiles, Way way, const Word *boxes)
{
    seen_tiles_strangeness(seen_tiles, way, boxes);
    for (int i = 0; i < seen_tiles->tiles.count; i++) {
        BoardTile tile = seen_tiles->tiles.items[i];
        uint8_t *blame = &seen_tiles->tables[!way].blame[favoured_bit(tile.hash)];
        if (tile.strangeness && *blame < MOST_BLAME)
            ++*blame;
    }
}

void seen_tiles_forgive(SeenTiles *seen_tiles, Way way)
{
    TileTables *other = &seen_tiles->tables[!way];
    memset(other->blame, 0, sizeof other->blame);
}

int seen_tiles_flip(SeenTiles *seen_tiles, Way way, int cell)
{
    flip(seen_tiles, cell);
    const Cover *cover = &seen_tiles->covers[cell];
    int change = 0;
    for (int i = 0; i < cover->count; i++)
        change += judge(&seen_tiles->tiles.items[cover->tiles[i]], &seen_tiles->tables[!way]);
    return change;
}

int seen_tiles_if_flipped(const SeenTiles *seen_tiles, Way way, int cell)
{
    const Cover *cover = &seen_tiles->covers[cell];
    int change = 0;
    for (int i = 0; i < cover->count; i++) {
        BoardTile tile = seen_tiles->tiles.items[cover->tiles[i]];
        tile.hash ^= seen_tiles->maze->keys[cell];
        change += judge(&tile, &seen_tiles->tables[!way]);
    }
    return change;
}
