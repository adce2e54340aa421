#include "solver/matching.h"

/* A level too large for even one table goes without this test. */
enum { CACHE_WORDS = 1 << 18, MOST_TABLES = 512 };

struct Matching {
    const Maze *maze;
    Way way;
    int span, table_count; /* words in a set of targets */
    Word **tables; /* by the frozen set: that set, then for each cell the targets in its reach */
    Word *taken, *visited, *waiting;
    int *owner;
    Ints queue;
};

Matching *matching_new(const Maze *maze, Way way)
{
    Matching *matching = NEW(Matching);
    int span = maze->boxes / WORD_BITS + 1,
        count = MIN(CACHE_WORDS / span / maze->size, MOST_TABLES);
    *matching = (Matching){maze,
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
    free(matching->waiting);
    free(matching->owner);
    ARRAY_FREE(&matching->queue);
    free(matching);
}

static void fill_table(Matching *matching, const Word *frozen, Word *reaches)
{
    const Maze *maze = matching->maze;
    ptrdiff_t span = matching->span;
    Ints *queue = &matching->queue;
    queue->count = 0;
    bits_clear(reaches, maze->size * matching->span);
    EACH_BIT (cell, maze->targets[matching->way], maze->words) {
        bits_add(reaches + cell * span, queue->count);
        bits_add(matching->waiting, cell);
        ARRAY_PUSH(queue, cell);
    }
    for (int head = 0; head < queue->count; head++) {
        int cell = queue->items[head];
        bits_flip(matching->waiting, cell);
        for (int side = 0; side < DIRECTION_COUNT && !bits_has(frozen, cell); side++) {
            int offset = maze->offsets[side], next = cell + offset,
                stand = matching->way == FORWARD ? next + offset : cell - offset;
            if (!bits_has(maze->floor, next) || !bits_has(maze->floor, stand) ||
                bits_has(frozen, next) || bits_has(frozen, stand))
                continue;
            if (bits_within(reaches + cell * span, reaches + next * span, matching->span))
                continue;
            for (int i = 0; i < span; i++)
                reaches[next * span + i] |= reaches[cell * span + i];
            if (!bits_has(matching->waiting, next))
                ARRAY_PUSH(queue, next);
            bits_add(matching->waiting, next);
        }
    }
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
        fill_table(matching, frozen, *table + maze->words);
    }
    bits_clear(matching->taken, matching->span);
    EACH_BIT (box, boxes, maze->words) {
        bits_clear(matching->visited, matching->span);
        if (!assign(matching, *table + maze->words, box))
            return false;
    }
    return true;
}
