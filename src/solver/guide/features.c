#include "solver/guide/features.h"

#include "solver/guide/blockers.h"
#include "solver/guide/planner.h"

/* A cell whose eight neighbours hold two separate stretches of floor that it joins, as each d:
 *
 *     #########
 *     #  ###  #
 *     # ddddd #
 *     #  ###  #
 *     #########
 */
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

Evaluator evaluator_new(Macro *macro, Budget *budget)
{
    const Maze *maze = macro->maze;
    Evaluator evaluator = {
        .maze = maze, .doorways = maze_new_sets(maze, 1), .loose = maze_new_sets(maze, 1)};
    evaluator.plan = plan_new(macro, budget);
    evaluator.blocked_by = blockers_new(maze, budget);
    evaluator.assignment = assignment_new(maze, false, budget);
    EACH_BIT (cell, maze->floor, maze->words)
        if (is_doorway(maze, cell) && !bits_has(maze->targets[FORWARD], cell))
            bits_add(evaluator.doorways, cell);
    return evaluator;
}

void evaluator_free(Evaluator *evaluator, Budget *budget)
{
    plan_free(evaluator->plan, budget);
    free(evaluator->blocked_by);
    assignment_free(evaluator->assignment);
    free(evaluator->doorways);
    free(evaluator->loose);
    ARRAY_FREE(&evaluator->close);
}

static inline bool is_blocker(const Evaluator *evaluator, int cell, int ignored)
{
    if (!evaluator->blocked_by)
        return false;
    int words = evaluator->maze->words;
    const Word *barred = evaluator->blocked_by + (ptrdiff_t)cell * words;
    for (int i = 0; i < words; i++)
        if (barred[i] & evaluator->loose[i] &&
            barred[i] & evaluator->loose[i] & ~bits_only(ignored, i))
            return true;
    return false;
}

static bool counts_stranded(const Evaluator *evaluator)
{
    return evaluator->plan && evaluator->plan->serves;
}

static void find_stage(Evaluator *evaluator, const Word *boxes)
{
    const Maze *maze = evaluator->maze;
    evaluator->close.count = 0;
    evaluator->now.packed = -1;
    for (int stage = evaluator->plan->stages - 1; stage >= 0; stage--) {
        const Word *wanted = plan_stage(evaluator->plan, maze, stage);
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
        ARRAY_PUSH(&evaluator->close, stage);
        ARRAY_PUSH(&evaluator->close, cell);
        if (!lacking)
            evaluator->now.packed = MAX(evaluator->now.packed, stage);
    }
}

Features features_of(Evaluator *evaluator, const Word *boxes, int regions)
{
    const Maze *maze = evaluator->maze;
    Features *now = &evaluator->now;
    *now = (Features){.regions = regions};
    if (evaluator->plan)
        find_stage(evaluator, boxes);
    else
        now->packed = bits_shared(boxes, maze->targets[FORWARD], maze->words);
    const Word *packed =
        evaluator->plan ? plan_stage(evaluator->plan, maze, now->packed) : maze->targets[FORWARD];
    bits_subtract(evaluator->loose, boxes, packed, maze->words);
    now->doorways = bits_shared(boxes, evaluator->doorways, maze->words);
    EACH_BIT (box, evaluator->loose, maze->words)
        now->blockers += is_blocker(evaluator, box, SOK_NO_CELL);
    if (counts_stranded(evaluator)) {
        deliveries_match(&evaluator->deliveries, maze, evaluator->plan, evaluator->loose,
                         SOK_NO_CELL);
        now->stranded = evaluator->deliveries.unmatched;
    }
    if (evaluator->assignment) {
        now->distance = assignment_of(evaluator->assignment, boxes);
        return *now;
    }
    EACH_BIT (box, boxes, maze->words)
        now->distance += maze->distance[FORWARD][box];
    return *now;
}

void features_lift(Evaluator *evaluator, int box)
{
    bool loose = bits_has(evaluator->loose, box);
    if (evaluator->assignment)
        assignment_lift(evaluator->assignment, box);
    evaluator->blockers_without =
        evaluator->now.blockers - (loose && is_blocker(evaluator, box, SOK_NO_CELL));
    if (loose && counts_stranded(evaluator))
        deliveries_match(&evaluator->deliveries, evaluator->maze, evaluator->plan, evaluator->loose,
                         box);
}

static int packed_after(const Evaluator *evaluator, int from, int to)
{
    const Word *targets = evaluator->maze->targets[FORWARD];
    if (!evaluator->plan)
        return evaluator->now.packed + bits_has(targets, to) - bits_has(targets, from);
    for (int i = 0; i < evaluator->close.count; i += 2) {
        int stage = evaluator->close.items[i], lacking = evaluator->close.items[i + 1];
        if ((lacking == SOK_NO_CELL || lacking == to) &&
            (from == to || !bits_has(plan_stage(evaluator->plan, evaluator->maze, stage), from)))
            return stage;
    }
    return 0;
}

Features features_after(const Evaluator *evaluator, int from, int to, int regions)
{
    const int *distance = evaluator->maze->distance[FORWARD];
    Features after = evaluator->now;
    after.packed = packed_after(evaluator, from, to);
    after.regions = regions;
    after.doorways += bits_has(evaluator->doorways, to) - bits_has(evaluator->doorways, from);
    after.distance += distance[to] - distance[from];
    if (evaluator->assignment)
        after.distance = assignment_after(evaluator->assignment, to);
    bool delivered = after.packed > evaluator->now.packed;
    after.blockers = evaluator->blockers_without + (!delivered && is_blocker(evaluator, to, from));
    if (counts_stranded(evaluator) && bits_has(evaluator->loose, from))
        after.stranded = deliveries_stranded(&evaluator->deliveries, to, delivered);
    return after;
}
