#include "solver/deadlock/matching.h"

#include "core/matching.h"
#include "solver/board/push_distance.h"

/* A level too large for even one table goes without this test. */
enum { CACHE_WORDS = 1 << 18, MOST_TABLES = 512 };

struct Matching {
    const Maze *maze;
    Budget *budget;
    Way way;
    int span, table_count; /* words in a set of targets */
    Word **tables; /* by the frozen set: that set, then for each cell the targets in its reach */
    Word *floor;
    Pairing pairs;
};

Matching *matching_new(const Maze *maze, Way way, Budget *budget)
{
    Matching *matching = NEW(Matching);
    int span = maze->boxes / WORD_BITS + 1,
        count = MIN(CACHE_WORDS / span / maze->size, MOST_TABLES);
    *matching = (Matching){.maze = maze,
                           .budget = budget,
                           .way = way,
                           .span = span,
                           .table_count = count,
                           .tables = NEW_ARRAY(Word *, count),
                           .floor = maze_new_sets(maze, 1)};
    Word *sets = NEW_ARRAY(Word, 2 * span);
    matching->pairs = (Pairing){
        .span = span, .free = sets, .untried = sets + span, .owner = NEW_ARRAY(int, maze->boxes)};
    return matching;
}

void matching_free(Matching *matching)
{
    for (int i = 0; i < matching->table_count; i++)
        free(matching->tables[i]);
    free(matching->tables);
    free(matching->pairs.free);
    free(matching->floor);
    free(matching->pairs.owner);
    free(matching);
}

/* Gives the targets in reach of one place to another, and to the sides joined to that. */
static void pass_on(Matching *matching, PushDistance *pushes, Word *by_place, const Word *targets,
                    int place)
{
    ptrdiff_t span = matching->span;
    if (!pushes->joined[place] || bits_within(targets, by_place + place * span, matching->span))
        return;
    SOK_EACH_DIRECTION (side) {
        int joined = place_of(place / SOK_DIRECTION_COUNT, side);
        if (!(pushes->joined[place] >> side & 1))
            continue;
        for (int i = 0; i < span; i++)
            by_place[joined * span + i] |= targets[i];
        if (!pushes->steps[joined])
            ARRAY_PUSH(&pushes->queue, joined);
        pushes->steps[joined] = true;
    }
}

/* False if time ran out. */
static bool fill_table(Matching *matching, const Word *frozen, Word *reaches)
{
    const Maze *maze = matching->maze;
    ptrdiff_t span = matching->span;
    bits_subtract(matching->floor, maze->floor, frozen, maze->words);
    PushDistance pushes = push_distance_new(maze, matching->floor);
    Word *by_place = NEW_ARRAY(Word, SOK_DIRECTION_COUNT * span * maze->size);
    bits_clear(reaches, maze->size * matching->span);
    int count = 0;
    EACH_BIT (cell, maze->targets[matching->way], maze->words) {
        bits_add(reaches + cell * span, count);
        count++;
        SOK_EACH_DIRECTION (side)
            pass_on(matching, &pushes, by_place, reaches + cell * span, place_of(cell, side));
    }
    /* A place may be queued once for each target, so those that are done with are dropped. */
    budget_spend(matching->budget, maze->size);
    while (pushes.queue.count && !matching->budget->expired) {
        int wave = pushes.queue.count;
        for (int head = 0; head < wave; head++) {
            int place = pushes.queue.items[head];
            pushes.steps[place] = false;
            pass_on(matching, &pushes, by_place, by_place + place * span,
                    place_before(&pushes, matching->way, place));
            for (int i = 0; i < span; i++)
                reaches[place / SOK_DIRECTION_COUNT * span + i] |= by_place[place * span + i];
        }
        pushes.queue.count -= wave;
        memmove(pushes.queue.items, pushes.queue.items + wave,
                (size_t)pushes.queue.count * sizeof(int));
        budget_spend(matching->budget, wave * span);
    }
    bool complete = !pushes.queue.count;
    free(by_place);
    push_distance_free(&pushes);
    return complete;
}

static bool match_all(Matching *matching, const Word *reaches, const Word *boxes)
{
    const Maze *maze = matching->maze;
    Pairing pairs = matching->pairs;
    pairs.reaches = reaches;
    bits_fill(pairs.free, pairs.span);
    bits_fill(pairs.untried, pairs.span);
    EACH_BIT (box, boxes, maze->words) {
        bool matched = matching_add(&pairs, box);
        if (!pairs.searched)
            continue;
        if (!budget_spend(matching->budget, pairs.searched * maze->boxes))
            return true;
        if (!matched)
            return false;
        pairs.searched = 0;
        bits_fill(pairs.untried, pairs.span);
    }
    return true;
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
    return match_all(matching, *table + maze->words, boxes);
}
