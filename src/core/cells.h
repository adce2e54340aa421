/* Small things done with a board's cells. Not part of the library's public headers. */
#pragma once

#include "base/array.h"
#include "core/grid.h"

static inline Ints cells_with(const SokGrid *grid, int flag)
{
    Ints cells = {0};
    for (int cell = 0; cell < grid->size; cell++)
        if (sok_grid_has(grid, cell, flag))
            ARRAY_PUSH(&cells, cell);
    return cells;
}

/* Returns how many more boxes are on goals. */
static inline int move_box(SokGrid *grid, int from, int to)
{
    sok_grid_set(grid, from, SOK_CELL_BOX, false);
    sok_grid_set(grid, to, SOK_CELL_BOX, true);
    return sok_grid_has(grid, to, SOK_CELL_GOAL) - sok_grid_has(grid, from, SOK_CELL_GOAL);
}
