#include "image/sheet_grid.h"

static int cells_along(SheetGrid grid, int cell, int length)
{
    if (cell < 1 || length < grid.margin + cell)
        return 0;
    return (length - grid.margin + grid.spacing) / (cell + grid.spacing);
}

int sheet_grid_columns(SheetGrid grid, int sheet_width)
{
    return cells_along(grid, grid.width, sheet_width);
}

int sheet_grid_rows(SheetGrid grid, int sheet_height)
{
    return cells_along(grid, grid.height, sheet_height);
}

SDL_Rect sheet_grid_cell(SheetGrid grid, int column, int row)
{
    return (SDL_Rect){.x = grid.margin + column * (grid.width + grid.spacing),
                      .y = grid.margin + row * (grid.height + grid.spacing),
                      .w = grid.width,
                      .h = grid.height};
}
