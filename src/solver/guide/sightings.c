#include "solver/guide/sightings.h"

/* Parts are overlapping squares. Smaller ones miss most traps, and larger ones seldom recur. */
enum { SIDE = 5, PITCH = 2, MOST_COVERING = 9 };

/* Each table has a bit for each value of so many bits of a hash. A clash only misguides. */
enum { SEEN_BITS = 23, FAVOURED_BITS = 18 };

typedef struct {
    uint16_t count, parts[MOST_COVERING];
} Cover;

typedef struct {
    uint64_t hash;
    int strangeness; /* as last worked out */
} Part;

typedef struct {
    Word seen[(1 << SEEN_BITS) / WORD_BITS], favoured[(1 << FAVOURED_BITS) / WORD_BITS];
} Tables;

struct Sightings {
    const Maze *maze;
    Cover *covers;     /* per cell: the parts that it lies in */
    ARRAY(Part) parts; /* of the position last given */
    Word *boxes;       /* of that position */
    Tables tables[2];  /* by Way */
};

static int seen_bit(uint64_t hash)
{
    return (int)(hash >> (WORD_BITS - SEEN_BITS));
}

static int favoured_bit(uint64_t hash)
{
    return (int)(hash >> (WORD_BITS - FAVOURED_BITS));
}

/* Adds the part with this corner, unless no box could stand in it. */
static void add_part(Sightings *sightings, int left, int top)
{
    const Maze *maze = sightings->maze;
    int part = sightings->parts.count;
    bool is_used = false;
    for (int y = top; y < MIN(top + SIDE, maze->size / maze->stride); y++) {
        for (int x = left; x < MIN(left + SIDE, maze->stride); x++) {
            int cell = y * maze->stride + x;
            if (!bits_has(maze->live[FORWARD], cell))
                continue;
            Cover *cover = &sightings->covers[cell];
            cover->parts[cover->count++] = (uint16_t)part;
            is_used = true;
        }
    }
    if (is_used) /* each has a hash of its own, even when empty */
        ARRAY_PUSH(&sightings->parts, (Part){.hash = (uint64_t)(part + 1) * 0xD6E8FEB86659FD93U});
}

/* Covers the floor and the walls round it. */
static void add_parts(Sightings *sightings)
{
    const Maze *maze = sightings->maze;
    int left = maze->size, top = maze->size, right = 0, bottom = 0;
    EACH_BIT (cell, maze->floor, maze->words) {
        Spot spot = maze->spots[cell];
        left = MIN(left, spot.x - 1);
        top = MIN(top, spot.y - 1);
        right = MAX(right, spot.x + 1);
        bottom = MAX(bottom, spot.y + 1);
    }
    for (int y = top; y <= MAX(top, bottom + PITCH - SIDE); y += PITCH)
        for (int x = left; x <= MAX(left, right + PITCH - SIDE); x += PITCH)
            add_part(sightings, x, y);
}

Sightings *sightings_new(const Maze *maze, Budget *budget)
{
    size_t bytes_per_cell = sizeof(Cover) + sizeof(Part);
    if (!budget_charge(budget, sizeof(Sightings) + (size_t)maze->size * bytes_per_cell))
        return NULL;
    Sightings *sightings = NEW(Sightings);
    sightings->maze = maze;
    sightings->covers = NEW_ARRAY(Cover, maze->size);
    sightings->boxes = maze_new_sets(maze, 1);
    add_parts(sightings);
    return sightings;
}

void sightings_free(Sightings *sightings)
{
    if (!sightings)
        return;
    free(sightings->covers);
    ARRAY_FREE(&sightings->parts);
    free(sightings->boxes);
    free(sightings);
}

static void flip(Sightings *sightings, int cell)
{
    const Cover *cover = &sightings->covers[cell];
    for (int i = 0; i < cover->count; i++)
        sightings->parts.items[cover->parts[i]].hash ^= sightings->maze->keys[cell];
    bits_flip(sightings->boxes, cell);
}

static void look_at(Sightings *sightings, const Word *boxes)
{
    for (int i = 0; i < sightings->maze->words; i++)
        for (Word differ = boxes[i] ^ sightings->boxes[i]; differ; differ &= differ - 1)
            flip(sightings, i * WORD_BITS + __builtin_ctzll(differ));
}

void sightings_note(Sightings *sightings, Way way, const Word *boxes)
{
    look_at(sightings, boxes);
    for (int i = 0; i < sightings->parts.count; i++)
        bits_add(sightings->tables[way].seen, seen_bit(sightings->parts.items[i].hash));
}

void sightings_favour(Sightings *sightings, Way way, const Word *boxes)
{
    look_at(sightings, boxes);
    for (int i = 0; i < sightings->parts.count; i++)
        bits_add(sightings->tables[way].favoured, favoured_bit(sightings->parts.items[i].hash));
}

void sightings_forget_favourites(Sightings *sightings, Way way)
{
    Tables *tables = &sightings->tables[way];
    bits_clear(tables->favoured, COUNT_OF(tables->favoured));
}

static int strangeness_of(const Tables *other, uint64_t hash)
{
    return !bits_has(other->seen, seen_bit(hash)) + !bits_has(other->favoured, favoured_bit(hash));
}

/* Returns the change. */
static int judge(Part *part, const Tables *other)
{
    int before = part->strangeness;
    part->strangeness = strangeness_of(other, part->hash);
    return part->strangeness - before;
}

int sightings_strangeness(Sightings *sightings, Way way, const Word *boxes)
{
    look_at(sightings, boxes);
    int strangeness = 0;
    for (int i = 0; i < sightings->parts.count; i++) {
        judge(&sightings->parts.items[i], &sightings->tables[!way]);
        strangeness += sightings->parts.items[i].strangeness;
    }
    return strangeness;
}

int sightings_flip(Sightings *sightings, Way way, int cell)
{
    flip(sightings, cell);
    const Cover *cover = &sightings->covers[cell];
    int change = 0;
    for (int i = 0; i < cover->count; i++)
        change += judge(&sightings->parts.items[cover->parts[i]], &sightings->tables[!way]);
    return change;
}

int sightings_if_flipped(const Sightings *sightings, Way way, int cell)
{
    const Cover *cover = &sightings->covers[cell];
    int change = 0;
    for (int i = 0; i < cover->count; i++) {
        Part part = sightings->parts.items[cover->parts[i]];
        part.hash ^= sightings->maze->keys[cell];
        change += judge(&part, &sightings->tables[!way]);
    }
    return change;
}
