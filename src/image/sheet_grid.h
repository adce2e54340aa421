/* The grid of a tile sheet, in pixels. */
#pragma once

#include <SDL.h>

typedef struct {
    int width, height; /* of a cell */
    int margin;        /* above and to the left of the first cell */
    int spacing;       /* between cells */
} SheetGrid;

/* Only whole cells count, so these may be 0. */
int sheet_grid_columns(SheetGrid grid, int sheet_width);
int sheet_grid_rows(SheetGrid grid, int sheet_height);

SDL_Rect sheet_grid_cell(SheetGrid grid, int column, int row);
