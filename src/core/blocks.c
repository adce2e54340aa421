#include "core/blocks.h"

#include "base/array.h"

typedef struct {
    const SokGrid *grid;
    int obstacles;
    Blocks blocks;
    int *low, *parent; /* per cell */
    uint8_t *tried;    /* per cell: how many directions */
    int *found, count; /* the cells, by their order */
} Search;

static bool is_unseen(const Search *search, int cell)
{
    return !search->blocks.order[cell] && !sok_grid_has(search->grid, cell, search->obstacles);
}

/* Tarjan's depth-first search. */
static void search_region(Search *search, int start)
{
    int *order = search->blocks.order, *block = search->blocks.block;
    int *low = search->low, *parent = search->parent;
    order[start] = low[start] = ++search->count;
    for (int cell = start; cell != SOK_NO_CELL;) {
        if (search->tried[cell] == SOK_DIRECTION_COUNT) {
            low[parent[cell]] = MIN(low[parent[cell]], low[cell]);
            cell = parent[cell];
            continue;
        }
        int next = cell + sok_grid_offset(search->grid, (SokDirection)search->tried[cell]++);
        if (is_unseen(search, next)) {
            order[next] = low[next] = ++search->count;
            search->found[search->count] = next;
            parent[next] = cell;
            cell = next;
        } else if (order[next]) {
            low[cell] = MIN(low[cell], order[next]);
        }
    }
    for (int i = order[start] + 1; i <= search->count; i++) {
        int cell = search->found[i];
        block[cell] = low[cell] >= order[parent[cell]] ? cell : block[parent[cell]];
    }
}

static Search search_begin(const SokGrid *grid, int obstacles)
{
    return (Search){.grid = grid,
                    .obstacles = obstacles | SOK_CELL_RIM,
                    .blocks = {NEW_ARRAY(int, grid->size), NEW_ARRAY(int, grid->size)},
                    .low = NEW_ARRAY(int, grid->size),
                    .parent = NEW_ARRAY(int, grid->size),
                    .tried = NEW_ARRAY(uint8_t, grid->size),
                    .found = NEW_ARRAY(int, grid->size + 1)};
}

static Blocks search_end(Search *search)
{
    free(search->low);
    free(search->parent);
    free(search->tried);
    free(search->found);
    return search->blocks;
}

Blocks blocks_new(const SokGrid *grid, int start, int obstacles)
{
    Search search = search_begin(grid, obstacles);
    search_region(&search, start);
    return search_end(&search);
}

Blocks blocks_of_all_regions(const SokGrid *grid, int obstacles)
{
    Search search = search_begin(grid, obstacles);
    for (int cell = 0; cell < grid->size; cell++)
        if (is_unseen(&search, cell))
            search_region(&search, cell);
    return search_end(&search);
}

void blocks_free(Blocks *blocks)
{
    free(blocks->order);
    free(blocks->block);
}
