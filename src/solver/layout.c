#include "solver/layout.h"

enum { TABLES = 6, OBSTACLE = INT32_MAX, UNSEEN = 0 };

Layout layout_new(const Maze *maze)
{
    ptrdiff_t size = maze->size + 1;
    int *tables = NEW_ARRAY(int, TABLES *size);
    Layout layout = {maze,
                     maze_new_sets(maze, 1),
                     -1,
                     NEW_ARRAY(int, SOK_DIRECTION_COUNT *size),
                     NEW_ARRAY(int, size + SOK_DIRECTION_COUNT),
                     .order = tables,
                     tables + size,
                     tables + 2 * size,
                     tables + 3 * size,
                     tables + 4 * size,
                     tables + 5 * size};
    for (int i = 0; i < size + SOK_DIRECTION_COUNT; i++)
        layout.alias[i] = i;
    for (int cell = 0; cell < maze->size; cell++)
        layout.order[cell] = OBSTACLE;
    EACH_BIT (cell, maze->floor, maze->words)
        ARRAY_PUSH(&layout.floor, cell);
    return layout;
}

void layout_free(Layout *layout)
{
    free(layout->boxes);
    free(layout->edges);
    free(layout->alias);
    free(layout->order);
    ARRAY_FREE(&layout->merged);
    ARRAY_FREE(&layout->floor);
}

static void set_edge(Layout *layout, int cell, SokDirection direction, int block)
{
    layout->edges[cell * SOK_DIRECTION_COUNT + (int)direction] = block;
    layout->edges[(cell + layout->maze->offsets[direction]) * SOK_DIRECTION_COUNT +
                  (int)sok_direction_opposite(direction)] = block;
}

static void put_back(Layout *layout)
{
    while (layout->merged.count) {
        int block = layout->merged.items[--layout->merged.count];
        layout->alias[block] = block;
    }
    if (layout->lifted != SOK_NO_CELL)
        SOK_EACH_DIRECTION (direction)
            set_edge(layout, layout->lifted, direction, 0);
    layout->lifted = SOK_NO_CELL;
}

/* Tarjan's depth-first search of one region. Returns the count of cells found so far. */
static int search_region(Layout *layout, int root, int count)
{
    int *order = layout->order, *low = layout->low, *parent = layout->parent;
    const int *offsets = layout->maze->offsets;
    parent[root] = SOK_NO_CELL;
    for (int cell = root; cell != SOK_NO_CELL;) {
        if (order[cell] == UNSEEN) {
            order[cell] = low[cell] = ++count;
            layout->found[count] = cell;
            layout->region[cell] = root;
        }
        unsigned unseen = 0;
        int lowest = low[cell];
        for (int side = 0; side < SOK_DIRECTION_COUNT; side++) {
            int theirs = order[cell + offsets[side]];
            unseen |= (unsigned)(theirs == UNSEEN) << side;
            lowest = MIN(lowest, theirs == UNSEEN ? OBSTACLE : theirs);
        }
        low[cell] = lowest;
        if (unseen) {
            int next = cell + offsets[__builtin_ctz(unseen)];
            parent[next] = cell;
            cell = next;
        } else {
            cell = parent[cell];
            low[cell] = MIN(low[cell], lowest);
        }
    }
    return count;
}

void layout_survey(Layout *layout, const Word *boxes)
{
    const Maze *maze = layout->maze;
    if (layout->regions >= 0 &&
        memcmp(boxes, layout->boxes, (size_t)maze->words * sizeof(Word)) == 0)
        return;
    put_back(layout);
    bits_copy(layout->boxes, boxes, maze->words);
    int *order = layout->order, *block = layout->block, count = layout->regions = 0;
    const Ints *floor = &layout->floor;
    for (int i = 0; i < floor->count; i++)
        order[floor->items[i]] = UNSEEN;
    EACH_BIT (box, boxes, maze->words) {
        order[box] = OBSTACLE;
        memset(&layout->edges[(ptrdiff_t)box * SOK_DIRECTION_COUNT], 0,
               SOK_DIRECTION_COUNT * sizeof(int));
    }
    for (int i = 0, free_cells = floor->count - bits_shared(boxes, boxes, maze->words);
         count < free_cells; i++)
        if (order[floor->items[i]] == UNSEEN) {
            count = search_region(layout, floor->items[i], count);
            layout->regions++;
        }
    /* An edge lies in the block of its later end. */
    for (int i = 1; i <= count; i++) {
        int cell = layout->found[i], parent = layout->parent[cell];
        block[cell] = parent == SOK_NO_CELL                ? 0
                      : layout->low[cell] >= order[parent] ? cell
                                                           : block[parent];
        for (int side = 0; side < SOK_DIRECTION_COUNT; side++) {
            int other = cell + maze->offsets[side], edge = order[other] < i ? block[cell] : 0;
            layout->edges[cell * SOK_DIRECTION_COUNT + side] =
                layout->edges[other * SOK_DIRECTION_COUNT + (side ^ 2)] = edge;
        }
    }
}

/* Merges the blocks on the way between two cells of one region. */
static void merge_between(Layout *layout, int a, int b, int into)
{
    const int *block = layout->block, *order = layout->order;
    while (a != b) {
        bool a_is_deeper = !block[b] || (block[a] && order[block[a]] > order[block[b]]);
        int *deeper = a_is_deeper ? &a : &b, passed = block[*deeper];
        layout->alias[passed] = into;
        ARRAY_PUSH(&layout->merged, passed);
        if (block[a] == block[b])
            return;
        *deeper = layout->parent[passed];
    }
}

void layout_lift(Layout *layout, int box)
{
    const Maze *maze = layout->maze;
    put_back(layout);
    layout->lifted = box;
    SOK_EACH_DIRECTION (direction) {
        int cell = box + maze->offsets[direction], first = 0;
        if (layout->order[cell] == OBSTACLE)
            continue;
        while (layout->order[box + maze->offsets[first]] == OBSTACLE ||
               layout->region[box + maze->offsets[first]] != layout->region[cell])
            first++;
        set_edge(layout, box, direction, maze->size + first);
        merge_between(layout, box + maze->offsets[first], cell, maze->size + first);
    }
}
