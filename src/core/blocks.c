#include "core/blocks.h"

#include "base/array.h"

Blocks blocks_new(const Grid *grid, int start, int obstacles)
{
    Blocks blocks = {NEW_ARRAY(int, grid->size), NEW_ARRAY(int, grid->size)};
    int *order = blocks.order, *low = NEW_ARRAY(int, grid->size),
        *parent = NEW_ARRAY(int, grid->size);
    int *found = NEW_ARRAY(int, grid->size + 1), count = 1;
    uint8_t *tried = NEW_ARRAY(uint8_t, grid->size);

    order[start] = low[start] = 1;
    for (int cell = start; cell != NO_CELL;) {
        if (tried[cell] == DIRECTION_COUNT) {
            low[parent[cell]] = MIN(low[parent[cell]], low[cell]);
            cell = parent[cell];
            continue;
        }
        int next = cell + grid_offset(grid, (Direction)tried[cell]++);
        if (order[next]) {
            low[cell] = MIN(low[cell], order[next]);
        } else if (!grid_has(grid, next, obstacles | CELL_RIM)) {
            order[next] = low[next] = ++count;
            found[count] = next;
            parent[next] = cell;
            cell = next;
        }
    }
    for (int i = 2; i <= count; i++) {
        int cell = found[i];
        blocks.block[cell] = low[cell] >= order[parent[cell]] ? cell : blocks.block[parent[cell]];
    }
    free(tried);
    free(found);
    free(parent);
    free(low);
    return blocks;
}

void blocks_free(Blocks *blocks)
{
    free(blocks->order);
    free(blocks->block);
}
