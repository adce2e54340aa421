#include "solver/search/lower_bound.h"

enum { MOST_BOXES = 150, MOST_ENTRIES = 1 << 20, TABLES = 7, UNSET = INT32_MAX / 2 };

/* Pushes to the nearest of the cells in queue, for a player who may stand anywhere. Knowing his
 * side would be tighter, but then one push could lower the bound by more than one, which A*
 * forbids. */
static void spread(const Maze *maze, Ints *queue, int *distance)
{
    for (int cell = 0; cell < maze->size; cell++)
        distance[cell] = FAR;
    for (int i = 0; i < queue->count; i++)
        distance[queue->items[i]] = 0;
    for (int head = 0; head < queue->count; head++) {
        SOK_EACH_DIRECTION (direction) {
            int offset = maze->offsets[direction], next = queue->items[head] + offset;
            if (distance[next] != FAR || !bits_has(maze->floor, next) ||
                !bits_has(maze->floor, next + offset))
                continue;
            distance[next] = MIN(distance[queue->items[head]] + 1, FAR - 1);
            ARRAY_PUSH(queue, next);
        }
    }
    ARRAY_FREE(queue);
}

/* Cell × goal; NULL if time runs out. */
static int *find_distances(const Maze *maze, Budget *budget)
{
    ptrdiff_t count = maze->boxes, goal = 0;
    int *distances = NEW_ARRAY(int, count * maze->size), *to_goal = NEW_ARRAY(int, maze->size);
    EACH_BIT (cell, maze->targets[FORWARD], maze->words) {
        if (!budget_spend(budget, maze->size)) {
            free(distances);
            distances = NULL;
            break;
        }
        Ints queue = {0};
        ARRAY_PUSH(&queue, cell);
        spread(maze, &queue, to_goal);
        for (int from = 0; from < maze->size; from++)
            distances[from * count + goal] = to_goal[from];
        goal++;
    }
    free(to_goal);
    return distances;
}

LowerBound lower_bound_new(const Maze *maze, Budget *budget)
{
    ptrdiff_t count = maze->boxes;
    LowerBound bound = {.maze = maze, .toll = NEW_ARRAY(int, maze->size)};
    Ints queue = {0};
    EACH_BIT (cell, maze->targets[FORWARD], maze->words)
        ARRAY_PUSH(&queue, cell);
    spread(maze, &queue, bound.toll);
    if (count <= MOST_BOXES && count * maze->size <= MOST_ENTRIES)
        bound.distances = find_distances(maze, budget);
    if (!bound.distances)
        return bound;
    bound.work = NEW_ARRAY(int, TABLES *(count + 1));
    lower_bound_exact(&bound, maze->targets[BACKWARD]);
    const int *price = bound.work + 1;
    for (int goal = 0; goal < count; goal++)
        bound.base += price[goal];
    for (int cell = 0; cell < maze->size; cell++) {
        bound.toll[cell] = UNSET;
        for (int goal = 0; goal < count; goal++)
            bound.toll[cell] =
                MIN(bound.toll[cell], bound.distances[cell * count + goal] - price[goal]);
    }
    return bound;
}

void lower_bound_free(LowerBound *bound)
{
    free(bound->distances);
    free(bound->work);
    free(bound->toll);
}

int lower_bound_quick(const LowerBound *bound, const Word *boxes)
{
    int total = bound->base;
    EACH_BIT (box, boxes, bound->maze->words)
        total += bound->toll[box];
    return MAX(total, 0);
}

/* The Hungarian method. Boxes and goals count from 1, and goal 0 holds the box being placed. */
int lower_bound_exact(LowerBound *bound, const Word *boxes)
{
    if (!bound->distances)
        return lower_bound_quick(bound, boxes);
    ptrdiff_t count = bound->maze->boxes, row = count + 1;
    memset(bound->work, 0, (size_t)(TABLES * row) * sizeof(int));
    int *price = bound->work, *wage = price + row, *owner = wage + row, *via = owner + row,
        *slack = via + row, *used = slack + row, *cells = used + row;
    int box = 0;
    EACH_BIT (cell, boxes, bound->maze->words) {
        box++;
        owner[0] = box;
        cells[box] = cell;
        for (int goal = 0; goal <= count; goal++) {
            slack[goal] = UNSET;
            used[goal] = false;
        }
        int at = 0;
        while (owner[at]) {
            used[at] = true;
            const int *costs = bound->distances + cells[owner[at]] * count;
            int step = UNSET, next = 0;
            for (int goal = 1; goal <= count; goal++) {
                if (used[goal])
                    continue;
                int reduced = costs[goal - 1] - wage[owner[at]] - price[goal];
                if (reduced < slack[goal])
                    via[goal] = at;
                slack[goal] = MIN(slack[goal], reduced);
                if (slack[goal] < step)
                    next = goal;
                step = MIN(step, slack[goal]);
            }
            for (int goal = 0; goal <= count; goal++) {
                if (used[goal]) {
                    wage[owner[goal]] += step;
                    price[goal] -= step;
                } else {
                    slack[goal] -= step;
                }
            }
            at = next;
        }
        for (; at; at = via[at])
            owner[at] = owner[via[at]];
    }
    int total = 0;
    for (int goal = 1; goal <= count; goal++)
        total += bound->distances[cells[owner[goal]] * count + goal - 1];
    return total;
}
