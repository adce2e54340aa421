#include "support/restricted.h"

#include "base/array.h"
#include "core/stuck.h"

/* Positions in the order they were found, which is also the order they are expanded in. */
typedef struct {
    ARRAY(MarkedPosition) all;
    int *slots; /* 1 + an index into all, or 0 */
    int slot_count;
} Found;

typedef struct {
    bool has_box[RESTRICTED_MOST_CELLS], reached[RESTRICTED_MOST_CELLS];
    uint8_t first_reached;
} Floor;

static int *slot_for(const Found *found, const MarkedPosition *position)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < sizeof *position; i++)
        hash = (hash ^ ((const uint8_t *)position)[i]) * 16777619U;
    uint32_t slot = hash % (uint32_t)found->slot_count;
    while (found->slots[slot] &&
           memcmp(&found->all.items[found->slots[slot] - 1], position, sizeof *position) != 0)
        slot = (slot + 1) % (uint32_t)found->slot_count;
    return &found->slots[slot];
}

static void add_if_new(Found *found, const MarkedPosition *position)
{
    if (found->all.count * 2 >= found->slot_count) {
        free(found->slots);
        found->slot_count = found->slot_count * 4 + 251;
        found->slots = NEW_ARRAY(int, found->slot_count);
        for (int i = 0; i < found->all.count; i++)
            *slot_for(found, &found->all.items[i]) = i + 1;
    }
    int *slot = slot_for(found, position);
    if (*slot)
        return;
    ARRAY_PUSH(&found->all, *position);
    *slot = found->all.count;
}

static Floor floor_of(const SokGrid *grid, const MarkedPosition *position)
{
    Floor floor = {.first_reached = position->player};
    for (int i = 0; i < position->count; i++)
        floor.has_box[position->boxes[i].cell] = true;
    uint8_t queue[RESTRICTED_MOST_CELLS] = {position->player};
    floor.reached[position->player] = true;
    for (int head = 0, tail = 1; head < tail; head++) {
        SOK_EACH_DIRECTION (direction) {
            uint8_t cell = (uint8_t)(queue[head] + sok_grid_offset(grid, direction));
            if (floor.reached[cell] || floor.has_box[cell] ||
                sok_grid_has(grid, cell, SOK_CELL_SOLID))
                continue;
            floor.reached[cell] = true;
            floor.first_reached = MIN(floor.first_reached, cell);
            queue[tail++] = cell;
        }
    }
    return floor;
}

static int compare_cells(const void *a, const void *b)
{
    return ((const MarkedBox *)a)->cell - ((const MarkedBox *)b)->cell;
}

static bool is_packed(const SokGrid *grid, const MarkedPosition *position)
{
    for (int i = 0; i < position->count; i++)
        if (!sok_grid_has(grid, position->boxes[i].cell, SOK_CELL_GOAL))
            return false;
    return true;
}

static void expand(const SokGrid *grid, const bool *live, MarkedPosition from, Restriction rule,
                   Found *open, Found *wins)
{
    Floor floor = floor_of(grid, &from);
    for (int box = 0; box < from.count; box++) {
        SOK_EACH_DIRECTION (direction) {
            int cell = from.boxes[box].cell, offset = sok_grid_offset(grid, direction);
            if (!floor.reached[cell - offset] || floor.has_box[cell + offset] ||
                sok_grid_has(grid, cell + offset, SOK_CELL_SOLID) || !live[cell + offset])
                continue;
            MarkedPosition next = from;
            next.player = (uint8_t)cell;
            next.boxes[box].cell = (uint8_t)(cell + offset);
            if (rule.allows && !rule.allows(grid, &next, box, direction))
                continue;
            qsort(next.boxes, next.count, sizeof *next.boxes, compare_cells);
            bool packed = is_packed(grid, &next);
            next.player = packed ? 0 : floor_of(grid, &next).first_reached;
            if (!packed)
                add_if_new(open, &next);
            else if (!rule.wins || rule.wins(&next))
                add_if_new(wins, &next);
        }
    }
}

static void found_free(Found *found)
{
    ARRAY_FREE(&found->all);
    free(found->slots);
}

MarkedPosition restricted_start(const SokPosition *position)
{
    if (position->grid.size > RESTRICTED_MOST_CELLS || position->boxes > RESTRICTED_MOST_BOXES)
        abort();
    MarkedPosition start = {.player = (uint8_t)position->player};
    for (int cell = 0; cell < position->grid.size; cell++)
        if (sok_grid_has(&position->grid, cell, SOK_CELL_BOX))
            start.boxes[start.count++].cell = (uint8_t)cell;
    return start;
}

int restricted_wins(const SokGrid *grid, MarkedPosition start, Restriction rule, int most)
{
    bool *live = sok_stuck_live_cells(grid);
    Found open = {0}, wins = {0};
    add_if_new(&open, &start);
    for (int i = 0; i < open.all.count && wins.all.count < most; i++)
        expand(grid, live, open.all.items[i], rule, &open, &wins);
    int count = MIN(wins.all.count, most);
    found_free(&open);
    found_free(&wins);
    free(live);
    return count;
}
