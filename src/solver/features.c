#include "solver/features.h"

/* A cell whose eight neighbours hold two separate stretches of floor that it joins. */
static bool is_doorway(const Maze *maze, int cell)
{
    int stretches = 0;
    SOK_EACH_DIRECTION (direction) {
        int side = maze->offsets[direction],
            next = maze->offsets[(direction + 1) % SOK_DIRECTION_COUNT];
        stretches +=
            bits_has(maze->floor, cell + side) &&
            !(bits_has(maze->floor, cell + next) && bits_has(maze->floor, cell + side + next));
    }
    return stretches >= 2;
}

Surveyor surveyor_new(const Maze *maze, Way way, const Plan *plan, const Word *bars)
{
    Surveyor surveyor = {
        maze, way, plan, bars, maze_new_sets(maze, 1), .loose = maze_new_sets(maze, 1)};
    EACH_BIT (cell, maze->floor, maze->words)
        if (is_doorway(maze, cell) && !bits_has(maze->targets[way], cell))
            bits_add(surveyor.doorways, cell);
    return surveyor;
}

void surveyor_free(Surveyor *surveyor)
{
    free(surveyor->doorways);
    free(surveyor->loose);

    ARRAY_FREE(&surveyor->close);
}

static inline bool is_blocker(const Surveyor *surveyor, int cell, int ignored)
{
    if (!surveyor->bars)
        return false;
    int words = surveyor->maze->words;
    const Word *barred = surveyor->bars + (ptrdiff_t)cell * words;
    for (int i = 0; i < words; i++)
        if (barred[i] & surveyor->loose[i] &&
            barred[i] & surveyor->loose[i] & ~bits_only(ignored, i))
            return true;
    return false;
}

static bool counts_stranded(const Surveyor *surveyor)
{
    return surveyor->plan && surveyor->plan->serves;
}

static void find_stage(Surveyor *surveyor, const Word *boxes)
{
    const Maze *maze = surveyor->maze;
    surveyor->close.count = 0;
    surveyor->now.packed = -1;
    for (int stage = surveyor->plan->stages - 1; stage >= 0; stage--) {
        const Word *wanted = plan_stage(surveyor->plan, maze, stage);
        int lacking = 0, cell = SOK_NO_CELL;
        for (int i = 0; i < maze->words && lacking < 2; i++) {
            Word gaps = wanted[i] & ~boxes[i];
            if (!gaps)
                continue;
            lacking += gaps & (gaps - 1) ? 2 : 1;
            cell = i * WORD_BITS + __builtin_ctzll(gaps);
        }
        if (lacking > 1)
            continue;
        ARRAY_PUSH(&surveyor->close, stage);
        ARRAY_PUSH(&surveyor->close, cell);
        if (!lacking)
            surveyor->now.packed = MAX(surveyor->now.packed, stage);
    }
}

Features features_of(Surveyor *surveyor, const Word *boxes, int regions)
{
    const Maze *maze = surveyor->maze;
    Features *now = &surveyor->now;
    *now = (Features){.regions = regions};
    if (surveyor->plan)
        find_stage(surveyor, boxes);
    else
        now->packed = bits_shared(boxes, maze->targets[surveyor->way], maze->words);
    const Word *packed = surveyor->plan ? plan_stage(surveyor->plan, maze, now->packed)
                                        : maze->targets[surveyor->way];
    for (int i = 0; i < maze->words; i++)
        surveyor->loose[i] = boxes[i] & ~packed[i];
    now->doorways = bits_shared(boxes, surveyor->doorways, maze->words);
    EACH_BIT (box, surveyor->loose, maze->words)
        now->blockers += is_blocker(surveyor, box, SOK_NO_CELL);
    if (counts_stranded(surveyor)) {
        supply_match(&surveyor->supply, maze, surveyor->plan, surveyor->loose, SOK_NO_CELL);
        now->stranded = surveyor->supply.unmatched;
    }
    EACH_BIT (box, boxes, maze->words)
        now->distance += maze->distance[surveyor->way][box];
    return *now;
}

void features_lift(Surveyor *surveyor, int box)
{
    bool loose = bits_has(surveyor->loose, box);
    surveyor->blockers_without =
        surveyor->now.blockers - (loose && is_blocker(surveyor, box, SOK_NO_CELL));
    if (loose && counts_stranded(surveyor))
        supply_match(&surveyor->supply, surveyor->maze, surveyor->plan, surveyor->loose, box);
}

static int packed_after(const Surveyor *surveyor, int from, int to)
{
    const Word *targets = surveyor->maze->targets[surveyor->way];
    if (!surveyor->plan)
        return surveyor->now.packed + bits_has(targets, to) - bits_has(targets, from);
    for (int i = 0; i < surveyor->close.count; i += 2) {
        int stage = surveyor->close.items[i], lacking = surveyor->close.items[i + 1];
        if ((lacking == SOK_NO_CELL || lacking == to) &&
            (from == to || !bits_has(plan_stage(surveyor->plan, surveyor->maze, stage), from)))
            return stage;
    }
    return 0;
}

Features features_after(const Surveyor *surveyor, int from, int to, int regions)
{
    const int *distance = surveyor->maze->distance[surveyor->way];
    Features after = surveyor->now;
    after.packed = packed_after(surveyor, from, to);
    after.regions = regions;
    after.doorways += bits_has(surveyor->doorways, to) - bits_has(surveyor->doorways, from);
    after.distance += distance[to] - distance[from];
    bool delivered = after.packed > surveyor->now.packed;
    after.blockers = surveyor->blockers_without + (!delivered && is_blocker(surveyor, to, from));
    if (counts_stranded(surveyor) && bits_has(surveyor->loose, from))
        after.stranded = supply_stranded(&surveyor->supply, to, delivered);
    return after;
}
