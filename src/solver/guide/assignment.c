#include "solver/guide/assignment.h"

#include "solver/board/push_distance.h"

/* Sixteen bits, in rows of a whole number of LANES, let the compiler do eight at a time. */
typedef int16_t Cost;
enum { LANES = 8, NO_WAY = 1000, DONE = 16000, MOST_BOXES = 320, MOST_ENTRIES = 1 << 19 };
enum { NOBODY = -1, LONGEST_CHAIN = 2 /* in pushes wasted; a dearer one is not looked into */ };

/* The Hungarian method. Each target has a price, and each box has the target that is cheapest for
 * it, price included. A box keeps its slot for as long as it stays. */
struct Assignment {
    const Maze *maze;
    Budget *budget;
    int count, width;
    MemoryBlock block;
    Cost *by_cell;   /* a row for each cell: the pushes to each target */
    Cost *by_target; /* a row for each target: the pushes from each slot */
    Cost *price, *wage, *distance, *passed, *via, *freeing;
    int *owner, *target, *cell; /* per target, per slot and per slot */
    int *slot;                  /* per cell */
    Word *boxes;
    int total;
};

static const Cost *row_of(const Assignment *assignment, int cell)
{
    return assignment->by_cell + (ptrdiff_t)cell * assignment->width;
}

static void fill_distances(Assignment *assignment, bool rough)
{
    const Maze *maze = assignment->maze;
    PushDistance pushes = rough ? (PushDistance){0} : push_distance_new(maze, maze->floor);
    int *distance = NEW_ARRAY(int, maze->size), target = 0;
    EACH_BIT (goal, maze->targets[FORWARD], maze->words) {
        if (!(rough ? budget_spend : budget_step)(assignment->budget, 4 * maze->size))
            break;
        bits_flip(assignment->boxes, goal); /* it is empty until the first position */
        if (rough)
            push_distance_rough(maze, assignment->boxes, distance);
        else
            push_distance_spread(&pushes, FORWARD, assignment->boxes, distance);
        bits_flip(assignment->boxes, goal);
        for (ptrdiff_t cell = 0; cell < maze->size; cell++)
            assignment->by_cell[cell * assignment->width + target] =
                (Cost)MIN(distance[cell], NO_WAY);
        target++;
    }
    free(distance);
    push_distance_free(&pushes);
}

Assignment *assignment_new(const Maze *maze, bool rough, Budget *budget)
{
    ptrdiff_t width = (ptrdiff_t)(maze->boxes + LANES - 1) / LANES * LANES;
    size_t entries = (size_t)((maze->size + width + 6) * width);
    MemoryBlock block = {0};
    if (maze->boxes > MOST_BOXES || entries > (rough ? 2 * MOST_ENTRIES : MOST_ENTRIES) ||
        !budget_allocate_zeroed(budget, &block, entries * sizeof(Cost)))
        return NULL;
    Cost *rows = (Cost *)block.items + (maze->size + width) * width;
    int *tables = NEW_ARRAY(int, 3 * width + maze->size);
    Assignment *assignment = NEW(Assignment);
    *assignment = (Assignment){.maze = maze,
                               .budget = budget,
                               .count = maze->boxes,
                               .width = (int)width,
                               .block = block,
                               .by_cell = block.items,
                               .by_target = (Cost *)block.items + maze->size * width,
                               .price = rows,
                               .wage = rows + width,
                               .distance = rows + 2 * width,
                               .passed = rows + 3 * width,
                               .via = rows + 4 * width,
                               .freeing = rows + 5 * width,
                               .owner = tables,
                               .target = tables + width,
                               .cell = tables + 2 * width,
                               .slot = tables + 3 * width,
                               .boxes = maze_new_sets(maze, 1)};
    for (int i = 0; i < width; i++)
        assignment->owner[i] = assignment->target[i] = NOBODY;
    fill_distances(assignment, rough);
    if (!budget->expired)
        return assignment;
    assignment_free(assignment);
    return NULL;
}

void assignment_free(Assignment *assignment)
{
    if (!assignment)
        return;
    budget_release(assignment->budget, &assignment->block);
    free(assignment->owner);
    free(assignment->boxes);
    free(assignment);
}

static void begin_spreading(Assignment *assignment)
{
    for (int i = 0; i < assignment->width; i++) {
        assignment->distance[i] = DONE - 1;
        assignment->passed[i] = i < assignment->count ? 0 : DONE;
    }
}

/* One round of Dijkstra's search. Returns the least distance of those not yet passed. */
static Cost relax(Assignment *assignment, const Cost *restrict costs, const Cost *restrict less,
                  Cost base, Cost from)
{
    Cost *restrict distance = assignment->distance, *restrict via = assignment->via;
    const Cost *restrict passed = assignment->passed;
    Cost least = INT16_MAX;
    for (int i = 0, width = assignment->width & -LANES; i < width; i++) {
        Cost offered = (Cost)(base + costs[i] - less[i]), had = distance[i], by = via[i];
        via[i] = (Cost)(offered < had ? from : by);
        had = (Cost)MIN(offered, had);
        distance[i] = had;
        had = (Cost)(had + passed[i]);
        least = (Cost)MIN(had, least);
    }
    return least;
}

static int first_at(const Assignment *assignment, Cost wanted)
{
    const Cost *distance = assignment->distance, *passed = assignment->passed;
    Cost first = INT16_MAX;
    for (Cost i = 0, width = (Cost)(assignment->width & -LANES); i < width; i++) {
        Cost here = (Cost)((Cost)(distance[i] + passed[i]) == wanted ? i : INT16_MAX);
        first = (Cost)MIN(here, first);
    }
    return first;
}

static void add_box(Assignment *assignment, int slot, int cell)
{
    assignment->cell[slot] = cell;
    assignment->slot[cell] = slot;
    for (ptrdiff_t i = 0; i < assignment->count; i++)
        assignment->by_target[i * assignment->width + slot] = row_of(assignment, cell)[i];
    begin_spreading(assignment);
    Cost least = relax(assignment, row_of(assignment, cell), assignment->price, 0, (Cost)slot);
    int at = first_at(assignment, least);
    for (; assignment->owner[at] != NOBODY; at = first_at(assignment, least)) {
        assignment->passed[at] = DONE;
        int owner = assignment->owner[at];
        const Cost *costs = row_of(assignment, assignment->cell[owner]);
        least = relax(assignment, costs, assignment->price,
                      (Cost)(least - costs[at] + assignment->price[at]), (Cost)owner);
    }
    for (int i = 0; i < assignment->count; i++)
        if (assignment->passed[i])
            assignment->price[i] = (Cost)(assignment->price[i] + assignment->distance[i] - least);
    while (at != NOBODY) {
        int taker = assignment->via[at], given_up = assignment->target[taker];
        assignment->owner[at] = taker;
        assignment->target[taker] = at;
        at = given_up;
    }
}

/* Prices only ever fall, and only their differences count, which stay within NO_WAY. */
static void level_prices(Assignment *assignment)
{
    int highest = INT16_MIN;
    for (int i = 0; i < assignment->count; i++)
        highest = MAX(highest, assignment->price[i]);
    for (int i = 0; i < assignment->count; i++)
        assignment->price[i] = (Cost)(assignment->price[i] - highest);
}

int assignment_of(Assignment *assignment, const Word *boxes)
{
    int words = assignment->maze->words, slot = 0;
    EACH_BIT (box, assignment->boxes, words) {
        if (bits_has(boxes, box))
            continue;
        int *target = &assignment->target[assignment->slot[box]];
        assignment->owner[*target] = NOBODY;
        *target = NOBODY;
    }
    EACH_BIT (box, boxes, words) {
        if (bits_has(assignment->boxes, box))
            continue;
        while (assignment->target[slot] != NOBODY)
            slot++;
        add_box(assignment, slot, box);
        level_prices(assignment);
        budget_spend(assignment->budget, 4 * assignment->width);
    }
    bits_copy(assignment->boxes, boxes, words);
    assignment->total = 0;
    for (int i = 0; i < assignment->count; i++) {
        int cost = row_of(assignment, assignment->cell[i])[assignment->target[i]];
        assignment->total += cost;
        assignment->wage[i] = (Cost)(cost - assignment->price[assignment->target[i]]);
    }
    return assignment->total;
}

int assignment_tolls(const Assignment *assignment, int *toll)
{
    int base = 0;
    for (int i = 0; i < assignment->count; i++)
        base += assignment->price[i];
    for (int cell = 0; cell < assignment->maze->size; cell++) {
        toll[cell] = INT32_MAX;
        for (int i = 0; i < assignment->count; i++)
            toll[cell] = MIN(toll[cell], row_of(assignment, cell)[i] - assignment->price[i]);
    }
    return base;
}

/* Any other target is freed by a chain of boxes, the last of which takes the lifted one's. */
void assignment_lift(Assignment *assignment, int box)
{
    int lifted = assignment->slot[box];
    begin_spreading(assignment);
    assignment->distance[lifted] = 0;
    for (Cost least = 0; least <= LONGEST_CHAIN;) {
        int at = first_at(assignment, least), target = assignment->target[at];
        assignment->passed[at] = DONE;
        least = relax(assignment, assignment->by_target + (ptrdiff_t)target * assignment->width,
                      assignment->wage, (Cost)(least - assignment->price[target]), 0);
    }
    for (int i = 0; i < assignment->count; i++) {
        int target = assignment->target[i];
        assignment->freeing[target] =
            (Cost)(assignment->distance[i] - assignment->price[target] - assignment->wage[lifted]);
    }
    for (int i = assignment->count; i < assignment->width; i++)
        assignment->freeing[i] = DONE;
}

int assignment_after(const Assignment *assignment, int to)
{
    const Cost *costs = row_of(assignment, to);
    Cost least = INT16_MAX;
    for (int i = 0, width = assignment->width & -LANES; i < width; i++) {
        Cost cost = (Cost)(costs[i] + assignment->freeing[i]);
        least = (Cost)MIN(cost, least);
    }
    return assignment->total + least;
}
