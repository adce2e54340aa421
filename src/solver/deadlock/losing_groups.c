#include "solver/deadlock/losing_groups.h"

#include "solver/board/queue.h"

enum { FIRST_EFFORT = 40, MOST_EFFORT = 1 << 22, MEMORY_SIZE = 1 << 13, LARGEST_EXACT_GROUP = 5 };
enum { SHUT_IN_COST = 1, OPEN_FLOOR_COST = 3 };

typedef struct {
    uint64_t key;
    int effort; /* that left it undecided; INT32_MAX if it is free */
} Tried;

struct LosingGroups {
    FewBoxes *few;
    const Maze *maze;
    Ints seeds, nearest; /* boxes: to grow a group from; and by their distance from this one */
    int suspects, most_boxes;
    Word *group, *reach, *seen;
    Tried *tried;
    int effort, seed, size, undecided_sizes;
    Exits exits;
    bool size_undecided, round_undecided;
};

LosingGroups *losing_groups_new(FewBoxes *few, const Maze *maze, const Ints *suspects,
                                int most_boxes)
{
    LosingGroups *groups = NEW(LosingGroups);
    *groups = (LosingGroups){.few = few,
                             .maze = maze,
                             .suspects = suspects->count,
                             .most_boxes = MIN(most_boxes, maze->boxes),
                             .group = maze_new_sets(maze, 2),
                             .reach = maze_new_sets(maze, 1),
                             .seen = maze_new_sets(maze, 1),
                             .tried = NEW_ARRAY(Tried, MEMORY_SIZE),
                             .effort = FIRST_EFFORT,
                             .size = 1};
    for (int i = 0; i < suspects->count; i++) {
        ARRAY_PUSH(&groups->seeds, suspects->items[i]);
        bits_add(groups->seen, suspects->items[i]);
    }
    EACH_BIT (box, maze->targets[BACKWARD], maze->words)
        if (!bits_has(groups->seen, box))
            ARRAY_PUSH(&groups->seeds, box);
    maze_reach(maze, maze->targets[BACKWARD], maze->player, groups->reach);
    return groups;
}

void losing_groups_free(LosingGroups *groups)
{
    if (!groups)
        return;
    ARRAY_FREE(&groups->seeds);
    ARRAY_FREE(&groups->nearest);
    free(groups->group);
    free(groups->reach);
    free(groups->seen);
    free(groups->tried);
    free(groups);
}

/* Boxes that touch, or shut in the same floor, count as nearer than those across open floor. */
static void sort_by_distance(LosingGroups *groups, int seed, Budget *budget)
{
    const Maze *maze = groups->maze;
    Queue queue = {0};
    groups->nearest.count = 0;
    bits_clear(groups->seen, maze->words);
    bits_add(groups->seen, seed);
    queue_push(&queue, budget, 0, seed);
    while (queue.count) {
        QueueEntry at = queue_pop(&queue);
        if (bits_has(maze->targets[BACKWARD], at.node))
            ARRAY_PUSH(&groups->nearest, at.node);
        for (int near = 0; near < 9; near++) {
            int cell = at.node + (near / 3 - 1) * maze->stride + near % 3 - 1;
            if (!bits_has(maze->floor, cell) || bits_has(groups->seen, cell))
                continue;
            bits_add(groups->seen, cell);
            bool diagonal = near % 2 == 0;
            int cost = (bits_has(groups->reach, cell) ? OPEN_FLOOR_COST : SHUT_IN_COST) + diagonal;
            queue_push(&queue, budget, at.key + (uint64_t)cost, cell);
        }
    }
    budget_release(budget, &queue.block);
    budget_step(budget, 8 * maze->size);
}

static FewOutcome try_group(LosingGroups *groups)
{
    const Maze *maze = groups->maze;
    Word *boxes = groups->group, *goals = boxes + maze->words;
    bits_clear(boxes, maze->words);
    for (int i = 0; i < MIN(groups->size, groups->nearest.count); i++)
        bits_add(boxes, groups->nearest.items[i]);
    for (int i = 0; i < maze->words; i++)
        goals[i] = maze->targets[FORWARD][i] & (boxes[i] | ~maze->targets[BACKWARD][i]);

    int effort = groups->seed < groups->suspects ? groups->effort : groups->effort / 16;
    uint64_t key = maze_hash(maze, boxes) + groups->exits;
    Tried *tried = &groups->tried[key % MEMORY_SIZE];
    if (tried->key == key && tried->effort >= effort)
        return tried->effort == INT32_MAX ? FEW_FREE : FEW_UNDECIDED;
    FewQuery query = {.boxes = boxes, .goals = goals, .exits = groups->exits, .effort = effort};
    FewOutcome outcome = few_boxes_search(groups->few, query);
    *tried = (Tried){.key = key, .effort = outcome == FEW_FREE ? INT32_MAX : effort};
    return outcome;
}

/* False when a whole round has left nothing undecided. */
static bool next_seed(LosingGroups *groups)
{
    groups->size = 1;
    groups->undecided_sizes = 0;
    groups->seed++;
    bool suspects_only = groups->effort == FIRST_EFFORT && groups->suspects;
    if (groups->seed < (suspects_only ? groups->suspects : groups->seeds.count))
        return true;
    bool goes_on = (groups->round_undecided || suspects_only) && groups->effort < MOST_EFFORT;
    groups->seed = 0;
    groups->effort *= 4;
    groups->round_undecided = false;
    return goes_on;
}

static bool move_on(LosingGroups *groups, FewOutcome outcome)
{
    bool undecided = outcome == FEW_UNDECIDED;
    groups->round_undecided |= undecided;
    groups->size_undecided |= undecided && groups->exits <= EXIT_NEARBY;
    Exits last = groups->size <= LARGEST_EXACT_GROUP ? EXIT_NOWHERE : EXIT_FURTHER;
    bool stronger_is_hopeless = undecided && groups->exits != EXIT_AT_GOALS;
    if (groups->exits < last && !stronger_is_hopeless) {
        groups->exits++;
        return true;
    }
    groups->exits = EXIT_AT_GOALS;
    groups->undecided_sizes += groups->size_undecided;
    groups->size_undecided = false;
    if (groups->size >= groups->most_boxes || groups->undecided_sizes == 3)
        return next_seed(groups);
    groups->size = MIN(groups->size + 1 + groups->size / 4, groups->most_boxes);
    return true;
}

FewOutcome losing_groups_try_next(LosingGroups *groups, Budget *budget)
{
    if (!groups->seeds.count)
        return FEW_FREE;
    if (groups->size == 1 && groups->exits == EXIT_AT_GOALS)
        sort_by_distance(groups, groups->seeds.items[groups->seed], budget);
    budget_step(budget, groups->maze->size / 4);
    FewOutcome outcome = try_group(groups);
    if (outcome == FEW_LOST)
        return FEW_LOST;
    return move_on(groups, outcome) ? FEW_UNDECIDED : FEW_FREE;
}

const Word *losing_groups_last(const LosingGroups *groups)
{
    return groups->group;
}
