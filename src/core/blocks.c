#include "core/blocks.h"

#include "base/array.h"

enum { TABLES = 6 };

static void name_blocks(Blocks *blocks, int start)
{
    int *block = blocks->block;
    block[start] = 0;
    for (int i = blocks->order[start] + 1, count = blocks->count; i <= count; i++) {
        int cell = blocks->found[i], parent = blocks->parent[cell];
        block[cell] = blocks->low[cell] >= blocks->order[parent] ? cell : block[parent];
    }
}

/* Tarjan's depth-first search. It looks at all four sides without a branch, since the solver runs
 * it for every position. */
void blocks_search_region(Blocks *blocks, int start)
{
    int *order = blocks->order, *low = blocks->low, *parent = blocks->parent;
    const int *offsets = blocks->offsets;
    int count = blocks->count;
    parent[start] = SOK_NO_CELL;
    for (int cell = start; cell != SOK_NO_CELL;) {
        if (order[cell] == BLOCKS_UNSEEN) {
            count++;
            order[cell] = low[cell] = count;
            blocks->found[count] = cell;
            blocks->region[cell] = start;
        }
        unsigned unseen = 0;
        int lowest = low[cell];
        for (int side = 0; side < SOK_DIRECTION_COUNT; side++) {
            int theirs = order[cell + offsets[side]];
            unseen |= (unsigned)(theirs == BLOCKS_UNSEEN) << side;
            lowest = MIN(lowest, theirs == BLOCKS_UNSEEN ? BLOCKS_OBSTACLE : theirs);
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
    blocks->count = count;
    name_blocks(blocks, start);
}

Blocks blocks_unsearched(const SokGrid *grid, int obstacles)
{
    ptrdiff_t size = grid->size;
    int *tables = NEW_ARRAY(int, size *TABLES);
    Blocks blocks = {.order = tables,
                     .block = tables + size,
                     .parent = tables + 2 * size,
                     .region = tables + 3 * size,
                     .low = tables + 4 * size,
                     .found = tables + 5 * size};
    SOK_EACH_DIRECTION (direction)
        blocks.offsets[direction] = sok_grid_offset(grid, direction);
    for (int cell = 0; cell < size; cell++)
        tables[cell] =
            sok_grid_has(grid, cell, obstacles | SOK_CELL_RIM) ? BLOCKS_OBSTACLE : BLOCKS_UNSEEN;
    return blocks;
}

Blocks blocks_new(const SokGrid *grid, int start, int obstacles)
{
    Blocks blocks = blocks_unsearched(grid, obstacles);
    blocks.order[start] = BLOCKS_UNSEEN;
    blocks_search_region(&blocks, start);
    return blocks;
}

Blocks blocks_of_all_regions(const SokGrid *grid, int obstacles)
{
    Blocks blocks = blocks_unsearched(grid, obstacles);
    for (int cell = 0; cell < grid->size; cell++)
        if (blocks.order[cell] == BLOCKS_UNSEEN)
            blocks_search_region(&blocks, cell);
    return blocks;
}

void blocks_free(Blocks *blocks)
{
    free(blocks->order);
}
