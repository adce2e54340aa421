#include "core/stuck.h"

#include "base/array.h"

/* Matching costs boxes × cells; past this it would hold up a frame, and is left out. */
enum { MATCHING_WORK_LIMIT = 400000 };

/* Spreads from the queued cells to all those from which a lone box could be pushed to one. */
static void pull_from(const SokGrid *grid, Ints *queue, bool *reached)
{
    for (int head = 0; head < queue->count; head++) {
        SOK_EACH_DIRECTION (direction) {
            int offset = sok_grid_offset(grid, direction), next = queue->items[head] + offset;
            if (reached[next] || sok_grid_has(grid, next, SOK_CELL_SOLID) ||
                sok_grid_has(grid, next + offset, SOK_CELL_SOLID))
                continue;
            reached[next] = true;
            ARRAY_PUSH(queue, next);
        }
    }
}

static Ints cells_with(const SokGrid *grid, int flag)
{
    Ints cells = {0};
    for (int cell = 0; cell < grid->size; cell++)
        if (sok_grid_has(grid, cell, flag))
            ARRAY_PUSH(&cells, cell);
    return cells;
}

bool *sok_stuck_live_cells(const SokGrid *grid)
{
    bool *live = NEW_ARRAY(bool, grid->size);
    Ints queue = cells_with(grid, SOK_CELL_GOAL);
    for (int i = 0; i < queue.count; i++)
        live[queue.items[i]] = true;
    pull_from(grid, &queue, live);
    ARRAY_FREE(&queue);
    return live;
}

static bool can_slide(const SokGrid *grid, const bool *live, int cell, int offset)
{
    int obstacles = SOK_CELL_SOLID | SOK_CELL_BOX;
    return !sok_grid_has(grid, cell - offset, obstacles) &&
           !sok_grid_has(grid, cell + offset, obstacles) &&
           (live[cell - offset] || live[cell + offset]);
}

/* Takes away boxes that could move until none can: those that are left hold each other fast. */
static void remove_loose_boxes(SokGrid *grid, const bool *live)
{
    Ints waiting = cells_with(grid, SOK_CELL_BOX);
    while (waiting.count) {
        int cell = waiting.items[--waiting.count];
        if (!sok_grid_has(grid, cell, SOK_CELL_BOX) ||
            !(can_slide(grid, live, cell, 1) || can_slide(grid, live, cell, grid->stride)))
            continue;
        sok_grid_set(grid, cell, SOK_CELL_BOX, false);
        SOK_EACH_DIRECTION (direction)
            ARRAY_PUSH(&waiting, cell + sok_grid_offset(grid, direction));
    }
    ARRAY_FREE(&waiting);
}

/* The frozen boxes that are off their goals, and the frozen boxes that touch them. */
static void find_frozen_group(SokGrid *frozen, SokCells *culprits)
{
    for (int cell = 0; cell < frozen->size; cell++)
        if (sok_grid_has(frozen, cell, SOK_CELL_BOX) &&
            !sok_grid_has(frozen, cell, SOK_CELL_GOAL)) {
            sok_grid_set(frozen, cell, SOK_CELL_BOX, false);
            ARRAY_PUSH(culprits, cell);
        }
    for (int i = 0; i < culprits->count; i++) {
        SOK_EACH_DIRECTION (direction) {
            int next = culprits->items[i] + sok_grid_offset(frozen, direction);
            if (!sok_grid_has(frozen, next, SOK_CELL_BOX))
                continue;
            sok_grid_set(frozen, next, SOK_CELL_BOX, false);
            ARRAY_PUSH(culprits, next);
        }
    }
}

typedef struct {
    Ints boxes, goals;
    bool *reaches; /* goals × cells */
    int cells;
    int *owner,
        *tried; /* per goal: its box + 1, and the last box + 1 on whose behalf it was tried */
} Matching;

static bool reaches(const Matching *matching, int box, int goal)
{
    return matching->reaches[goal * matching->cells + matching->boxes.items[box]];
}

static bool assign(Matching *matching, int box, int round)
{
    /* Most boxes find a free goal, and then no other box need give way. */
    for (int goal = 0; goal < matching->goals.count; goal++)
        if (!matching->owner[goal] && reaches(matching, box, goal)) {
            matching->owner[goal] = box + 1;
            return true;
        }
    for (int goal = 0; goal < matching->goals.count; goal++) {
        if (matching->tried[goal] == round || !reaches(matching, box, goal))
            continue;
        matching->tried[goal] = round;
        if (assign(matching, matching->owner[goal] - 1, round)) {
            matching->owner[goal] = box + 1;
            return true;
        }
    }
    return false;
}

/* Finds boxes that outnumber the goals within their reach. Frozen boxes count as walls. */
static void find_unmatched(const SokGrid *grid, SokGrid *frozen, SokCells *culprits)
{
    Matching matching = {.cells = grid->size};
    for (int cell = 0; cell < grid->size; cell++) {
        if (sok_grid_has(frozen, cell, SOK_CELL_BOX))
            frozen->cells[cell] = SOK_CELL_WALL;
        else if (sok_grid_has(grid, cell, SOK_CELL_BOX))
            ARRAY_PUSH(&matching.boxes, cell);
    }
    matching.goals = cells_with(frozen, SOK_CELL_GOAL);
    matching.reaches = NEW_ARRAY(bool, matching.goals.count * grid->size);
    matching.owner = NEW_ARRAY(int, matching.goals.count);
    matching.tried = NEW_ARRAY(int, matching.goals.count);
    Ints queue = {0};
    for (int goal = 0; goal < matching.goals.count; goal++) {
        bool *reached = &matching.reaches[(size_t)goal * (size_t)grid->size];
        queue.count = 0;
        ARRAY_PUSH(&queue, matching.goals.items[goal]);
        reached[queue.items[0]] = true;
        pull_from(frozen, &queue, reached);
    }
    for (int box = 0; box < matching.boxes.count && !culprits->count; box++) {
        if (assign(&matching, box, box + 1))
            continue;
        ARRAY_PUSH(culprits, matching.boxes.items[box]);
        for (int goal = 0; goal < matching.goals.count; goal++)
            if (matching.tried[goal] == box + 1)
                ARRAY_PUSH(culprits, matching.boxes.items[matching.owner[goal] - 1]);
    }
    ARRAY_FREE(&queue);
    ARRAY_FREE(&matching.boxes);
    ARRAY_FREE(&matching.goals);
    free(matching.reaches);
    free(matching.owner);
    free(matching.tried);
}

SokStuck sok_stuck_check(const SokPosition *position, const bool *live, SokCells *culprits)
{
    const SokGrid *grid = &position->grid;
    culprits->count = 0;
    for (int cell = 0; cell < grid->size; cell++)
        if (sok_grid_has(grid, cell, SOK_CELL_BOX) && !live[cell])
            ARRAY_PUSH(culprits, cell);
    if (culprits->count)
        return SOK_STUCK_DEAD_CELL;

    SokGrid frozen = sok_grid_copy(grid);
    remove_loose_boxes(&frozen, live);
    find_frozen_group(&frozen, culprits);
    SokStuck stuck = culprits->count ? SOK_STUCK_FROZEN : SOK_STUCK_NO;
    if (!stuck && position->boxes <= MATCHING_WORK_LIMIT / grid->size) {
        find_unmatched(grid, &frozen, culprits);
        if (culprits->count)
            stuck = SOK_STUCK_UNMATCHED;
    }
    sok_grid_free(&frozen);
    return stuck;
}
