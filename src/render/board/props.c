#include "render/board/props.h"

#include "render/board/sprite_frame.h"

/* One prop at most to a plot of cells, and never on its first row or column: so none touch. */
enum { PLOT = 3, PLOTS_IN_TEN = 8, FAR_OFF = 3 << 20 };

static bool is_picked(int x, int y)
{
    /* Division rounds toward zero, so keep clear of it. */
    int column = x + FAR_OFF, row = y + FAR_OFF;
    uint32_t seed = sprite_variant_seed(column / PLOT, row / PLOT);
    return column % PLOT == 1 + (int)(seed & 1) && row % PLOT == 1 + (int)(seed >> 1 & 1) &&
           (seed >> 2) % 10 < PLOTS_IN_TEN;
}

static bool is_on_grid(const SokGrid *grid, int x, int y)
{
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

static bool is_empty(const SokGrid *grid, int x, int y)
{
    return !is_on_grid(grid, x, y) || !grid->cells[sok_grid_cell(grid, x, y)];
}

/* In a pocket among the walls, a prop would pass for a piece of the puzzle. */
static bool sees_out(const SokGrid *grid, int x, int y)
{
    SOK_EACH_DIRECTION (direction) {
        int column = x, row = y;
        while (is_on_grid(grid, column, row) && is_empty(grid, column, row)) {
            column += sok_direction_x(direction);
            row += sok_direction_y(direction);
        }
        if (!is_on_grid(grid, column, row))
            return true;
    }
    return false;
}

bool props_stand_at(const SokGrid *grid, int x, int y, int rows)
{
    if (!is_picked(x, y))
        return false;
    for (int i = 0; i < rows; i++)
        if (!is_empty(grid, x, y - i))
            return false;
    return sees_out(grid, x, y);
}
