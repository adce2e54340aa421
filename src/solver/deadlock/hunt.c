#include "solver/deadlock/hunt.h"

#include "solver/board/queue.h"

enum { FIRST_EFFORT = 40, MOST_EFFORT = 1 << 22, MEMORY_SIZE = 1 << 13, LARGEST_EXACT_GROUP = 5 };
enum { SHUT_IN_COST = 1, OPEN_FLOOR_COST = 3 };

typedef struct {
    uint64_t key;
    int effort; /* that left it undecided; INT32_MAX if it is free */
} Tried;

struct Hunt {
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

Hunt *hunt_new(FewBoxes *few, const Maze *maze, const Ints *suspects, int most_boxes)
{
    Hunt *hunt = NEW(Hunt);
    *hunt = (Hunt){.few = few,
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
        ARRAY_PUSH(&hunt->seeds, suspects->items[i]);
        bits_add(hunt->seen, suspects->items[i]);
    }
    EACH_BIT (box, maze->targets[BACKWARD], maze->words)
        if (!bits_has(hunt->seen, box))
            ARRAY_PUSH(&hunt->seeds, box);
    maze_reach(maze, maze->targets[BACKWARD], maze->player, hunt->reach);
    return hunt;
}

void hunt_free(Hunt *hunt)
{
    if (!hunt)
        return;
    ARRAY_FREE(&hunt->seeds);
    ARRAY_FREE(&hunt->nearest);
    free(hunt->group);
    free(hunt->reach);
    free(hunt->seen);
    free(hunt->tried);
    free(hunt);
}

/* Boxes that touch, or shut in the same floor, count as nearer than those across open floor. */
static void sort_by_distance(Hunt *hunt, int seed, Budget *budget)
{
    const Maze *maze = hunt->maze;
    Queue queue = {0};
    hunt->nearest.count = 0;
    bits_clear(hunt->seen, maze->words);
    bits_add(hunt->seen, seed);
    queue_push(&queue, budget, 0, seed);
    while (queue.count) {
        QueueEntry at = queue_pop(&queue);
        if (bits_has(maze->targets[BACKWARD], at.node))
            ARRAY_PUSH(&hunt->nearest, at.node);
        for (int near = 0; near < 9; near++) {
            int cell = at.node + (near / 3 - 1) * maze->stride + near % 3 - 1;
            if (!bits_has(maze->floor, cell) || bits_has(hunt->seen, cell))
                continue;
            bits_add(hunt->seen, cell);
            bool diagonal = near % 2 == 0;
            int cost = (bits_has(hunt->reach, cell) ? OPEN_FLOOR_COST : SHUT_IN_COST) + diagonal;
            queue_push(&queue, budget, at.key + (uint64_t)cost, cell);
        }
    }
    budget_release(budget, &queue.block);
    budget_step(budget, 8 * maze->size);
}

static FewOutcome try_group(Hunt *hunt)
{
    const Maze *maze = hunt->maze;
    Word *boxes = hunt->group, *goals = boxes + maze->words;
    bits_clear(boxes, maze->words);
    for (int i = 0; i < MIN(hunt->size, hunt->nearest.count); i++)
        bits_add(boxes, hunt->nearest.items[i]);
    for (int i = 0; i < maze->words; i++)
        goals[i] = maze->targets[FORWARD][i] & (boxes[i] | ~maze->targets[BACKWARD][i]);

    int effort = hunt->seed < hunt->suspects ? hunt->effort : hunt->effort / 16;
    uint64_t key = maze_hash(maze, boxes) + hunt->exits;
    Tried *tried = &hunt->tried[key % MEMORY_SIZE];
    if (tried->key == key && tried->effort >= effort)
        return tried->effort == INT32_MAX ? FEW_FREE : FEW_UNDECIDED;
    FewQuery query = {.boxes = boxes, .goals = goals, .exits = hunt->exits, .effort = effort};
    FewOutcome outcome = few_boxes_search(hunt->few, query);
    *tried = (Tried){.key = key, .effort = outcome == FEW_FREE ? INT32_MAX : effort};
    return outcome;
}

/* False when a whole round has left nothing undecided. */
static bool next_seed(Hunt *hunt)
{
    hunt->size = 1;
    hunt->undecided_sizes = 0;
    hunt->seed++;
    bool suspects_only = hunt->effort == FIRST_EFFORT && hunt->suspects;
    if (hunt->seed < (suspects_only ? hunt->suspects : hunt->seeds.count))
        return true;
    bool goes_on = (hunt->round_undecided || suspects_only) && hunt->effort < MOST_EFFORT;
    hunt->seed = 0;
    hunt->effort *= 4;
    hunt->round_undecided = false;
    return goes_on;
}

static bool move_on(Hunt *hunt, FewOutcome outcome)
{
    bool undecided = outcome == FEW_UNDECIDED;
    hunt->round_undecided |= undecided;
    hunt->size_undecided |= undecided && hunt->exits <= EXIT_NEARBY;
    Exits last = hunt->size <= LARGEST_EXACT_GROUP ? EXIT_NOWHERE : EXIT_FURTHER;
    bool stronger_is_hopeless = undecided && hunt->exits != EXIT_AT_GOALS;
    if (hunt->exits < last && !stronger_is_hopeless) {
        hunt->exits++;
        return true;
    }
    hunt->exits = EXIT_AT_GOALS;
    hunt->undecided_sizes += hunt->size_undecided;
    hunt->size_undecided = false;
    if (hunt->size >= hunt->most_boxes || hunt->undecided_sizes == 3)
        return next_seed(hunt);
    hunt->size = MIN(hunt->size + 1 + hunt->size / 4, hunt->most_boxes);
    return true;
}

FewOutcome hunt_try_next(Hunt *hunt, Budget *budget)
{
    if (!hunt->seeds.count)
        return FEW_FREE;
    if (hunt->size == 1 && hunt->exits == EXIT_AT_GOALS)
        sort_by_distance(hunt, hunt->seeds.items[hunt->seed], budget);
    budget_step(budget, hunt->maze->size / 4);
    FewOutcome outcome = try_group(hunt);
    if (outcome == FEW_LOST)
        return FEW_LOST;
    return move_on(hunt, outcome) ? FEW_UNDECIDED : FEW_FREE;
}

const Word *hunt_group(const Hunt *hunt)
{
    return hunt->group;
}
