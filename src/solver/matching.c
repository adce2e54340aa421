#include "solver/matching.h"

#include "solver/lone.h"

/* A level too large for even one table goes without this test. */
enum { CACHE_WORDS = 1 << 18, MOST_TABLES = 512 };

struct Matching {
    const Maze *maze;
    Budget *budget;
    Way way;
    int span, table_count; /* words in a set of targets */
    Word **tables; /* by the frozen set: that set, then for each cell the targets in its reach */
    Word *taken, *visited, *floor;
    int *owner;
};

Matching *matching_new(const Maze *maze, Way way, Budget *budget)
{
    Matching *matching = NEW(Matching);
    int span = maze->boxes / WORD_BITS + 1,
        count = MIN(CACHE_WORDS / span / maze->size, MOST_TABLES);
    *matching = (Matching){maze,
                           budget,
                           way,
                           span,
                           count,
                           NEW_ARRAY(Word *, count),
                           NEW_ARRAY(Word, span),
                           NEW_ARRAY(Word, span),
                           maze_new_sets(maze, 1),
                           NEW_ARRAY(int, maze->boxes)};
    return matching;
}

void matching_free(Matching *matching)
{
    for (int i = 0; i < matching->table_count; i++)
        free(matching->tables[i]);
    free(matching->tables);
    free(matching->taken);
    free(matching->visited);
    free(matching->floor);
    free(matching->owner);
    free(matching);
}

/* Gives the targets in reach of one place to another, and to the sides joined to that. */
static void pass_on(Matching *matching, Lone *lone, Word *by_place, const Word *targets, int place)
{
    ptrdiff_t span = matching->span;
    if (!lone->joined[place] || bits_within(targets, by_place + place * span, matching->span))
        return;
    SOK_EACH_DIRECTION (side) {
        int joined = lone_place(place / SOK_DIRECTION_COUNT, side);
        if (!(lone->joined[place] >> side & 1))
            continue;
        for (int i = 0; i < span; i++)
            by_place[joined * span + i] |= targets[i];
        if (!lone->steps[joined])
            ARRAY_PUSH(&lone->queue, joined);
        lone->steps[joined] = true;
    }
}

/* False if time ran out. */
static bool fill_table(Matching *matching, const Word *frozen, Word *reaches)
{
    const Maze *maze = matching->maze;
    ptrdiff_t span = matching->span;
    for (int i = 0; i < maze->words; i++)
        matching->floor[i] = maze->floor[i] & ~frozen[i];
    Lone lone = lone_new(maze, matching->floor);
    Word *by_place = NEW_ARRAY(Word, SOK_DIRECTION_COUNT * span * maze->size);
    bits_clear(reaches, maze->size * matching->span);
    int count = 0;
    EACH_BIT (cell, maze->targets[matching->way], maze->words) {
        bits_add(reaches + cell * span, count++);
        SOK_EACH_DIRECTION (side)
            pass_on(matching, &lone, by_place, reaches + cell * span, lone_place(cell, side));
    }
    /* A place may be queued once for each target, so those that are done with are dropped. */
    budget_spend(matching->budget, maze->size);
    while (lone.queue.count && !matching->budget->expired) {
        int wave = lone.queue.count;
        for (int head = 0; head < wave; head++) {
            int place = lone.queue.items[head];
            lone.steps[place] = false;
            pass_on(matching, &lone, by_place, by_place + place * span,
                    lone_before(&lone, matching->way, place));
            for (int i = 0; i < span; i++)
                reaches[place / SOK_DIRECTION_COUNT * span + i] |= by_place[place * span + i];
        }
        lone.queue.count -= wave;
        memmove(lone.queue.items, lone.queue.items + wave, (size_t)lone.queue.count * sizeof(int));
        budget_spend(matching->budget, wave * span);
    }
    bool complete = !lone.queue.count;
    free(by_place);
    lone_free(&lone);
    return complete;
}

static bool assign(Matching *matching, const Word *reaches, int box)
{
    const Word *own = reaches + (ptrdiff_t)box * matching->span;
    for (int i = 0; i < matching->span; i++) {
        Word spare = own[i] & ~matching->taken[i];
        if (!spare)
            continue;
        int target = i * WORD_BITS + __builtin_ctzll(spare);
        bits_add(matching->taken, target);
        matching->owner[target] = box;
        return true;
    }
    if (!budget_spend(matching->budget, matching->maze->boxes))
        return true;
    EACH_BIT (target, own, matching->span) {
        if (bits_has(matching->visited, target))
            continue;
        bits_add(matching->visited, target);
        if (!assign(matching, reaches, matching->owner[target]))
            continue;
        matching->owner[target] = box;
        return true;
    }
    return false;
}

bool matching_exists(Matching *matching, const Word *boxes, const Word *frozen)
{
    const Maze *maze = matching->maze;
    if (!matching->table_count)
        return true;
    Word **table = &matching->tables[maze_hash(maze, frozen) % (uint64_t)matching->table_count];
    bool fresh = !*table;
    if (fresh)
        *table = NEW_ARRAY(Word, maze->words + maze->size * matching->span);
    if (fresh || memcmp(*table, frozen, (size_t)maze->words * sizeof(Word)) != 0) {
        bits_copy(*table, frozen, maze->words);
        if (!fill_table(matching, frozen, *table + maze->words)) {
            free(*table);
            *table = NULL;
            return true;
        }
    }
    bits_clear(matching->taken, matching->span);
    EACH_BIT (box, boxes, maze->words) {
        bits_clear(matching->visited, matching->span);
        if (!assign(matching, *table + maze->words, box))
            return false;
    }
    return true;
}
