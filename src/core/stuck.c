#include "core/stuck.h"

#include "core/cells.h"
#include "core/matching.h"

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

/* Takes away boxes that could move until none can: those that are left hold each other fast. The
 * lower box goes, and the two at the wall stay, though either alone could slide to a goal:
 *
 *     ########
 *     #. $$ .#
 *     #      #
 *     #@ $ . #
 *     ########
 */
static void remove_loose_boxes(SokGrid *grid, const bool *live)
{
    Ints waiting = cells_with(grid, SOK_CELL_BOX);
    while (waiting.count) {
        int cell = ARRAY_LAST(&waiting);
        waiting.count--;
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

/* For each cell, the set of the goals that a lone box there could reach. */
static uint64_t *goals_in_reach(const SokGrid *grid, const Ints *goals, int span)
{
    uint64_t *reaches = NEW_ARRAY(uint64_t, span * grid->size);
    bool *reached = NEW_ARRAY(bool, grid->size);
    Ints queue = {0};
    for (int goal = 0; goal < goals->count; goal++) {
        queue.count = 0;
        ARRAY_PUSH(&queue, goals->items[goal]);
        reached[goals->items[goal]] = true;
        pull_from(grid, &queue, reached);
        uint64_t *column = reaches + goal / SOK_MATCHING_WORD_BITS;
        uint64_t bit = (uint64_t)1 << goal % SOK_MATCHING_WORD_BITS;
        for (int i = 0; i < queue.count; i++) {
            column[(ptrdiff_t)queue.items[i] * span] |= bit;
            reached[queue.items[i]] = false;
        }
    }
    ARRAY_FREE(&queue);
    free(reached);
    return reaches;
}

/* Finds boxes that outnumber the goals within their reach. Frozen boxes count as walls. Neither of
 * these can leave the top wall, which has one goal for the two:
 *
 *     ########
 *     # $ $ .#
 *     #      #
 *     #  @ . #
 *     ########
 */
static void find_unmatched(const SokGrid *grid, SokGrid *frozen, SokCells *culprits)
{
    Ints boxes = {0};
    for (int cell = 0; cell < grid->size; cell++) {
        if (sok_grid_has(frozen, cell, SOK_CELL_BOX))
            frozen->cells[cell] = SOK_CELL_WALL;
        else if (sok_grid_has(grid, cell, SOK_CELL_BOX))
            ARRAY_PUSH(&boxes, cell);
    }
    Ints goals = cells_with(frozen, SOK_CELL_GOAL);
    int span = goals.count / SOK_MATCHING_WORD_BITS + 1;
    size_t set_bytes = (size_t)span * sizeof(uint64_t);
    uint64_t *reaches = goals_in_reach(frozen, &goals, span);
    Pairing matching = {.span = span,
                        .reaches = reaches,
                        .free = NEW_ARRAY(uint64_t, span),
                        .untried = NEW_ARRAY(uint64_t, span),
                        .owner = NEW_ARRAY(int, goals.count)};
    memset(matching.free, 0xFF, set_bytes);
    for (int i = 0; i < boxes.count && !culprits->count; i++) {
        memset(matching.untried, 0xFF, set_bytes);
        if (matching_add(&matching, boxes.items[i]))
            continue;
        ARRAY_PUSH(culprits, boxes.items[i]);
        for (int goal = 0; goal < goals.count; goal++) {
            uint64_t untried = matching.untried[goal / SOK_MATCHING_WORD_BITS];
            if (!(untried >> goal % SOK_MATCHING_WORD_BITS & 1))
                ARRAY_PUSH(culprits, matching.owner[goal]);
        }
    }
    ARRAY_FREE(&boxes);
    ARRAY_FREE(&goals);
    free(reaches);
    free(matching.free);
    free(matching.untried);
    free(matching.owner);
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
