#include "core/grid.h"

#include "base/alloc.h"

#include <string.h>

Grid grid_new(int width, int height)
{
    Grid grid = {width, height, width + 2, (width + 2) * (height + 2), NULL};
    grid.cells = NEW_ARRAY(uint8_t, grid.size);
    memset(grid.cells, CELL_RIM, (size_t)grid.size);
    for (int y = 0; y < height; y++)
        memset(grid.cells + grid_cell(&grid, 0, y), 0, (size_t)width);
    return grid;
}

Grid grid_copy(const Grid *grid)
{
    Grid copy = *grid;
    copy.cells = alloc_copy(grid->cells, (size_t)grid->size);
    return copy;
}

void grid_free(Grid *grid)
{
    free(grid->cells);
    *grid = (Grid){0};
}

int *grid_distances(const Grid *grid, int start, int obstacles)
{
    int *distance = NEW_ARRAY(int, grid->size), *queue = NEW_ARRAY(int, grid->size), count = 0;
    memset(distance, -1, (size_t)grid->size * sizeof *distance);
    if (start != NO_CELL)
        distance[queue[count++] = start] = 0;
    for (int head = 0; head < count; head++) {
        EACH_DIRECTION (direction) {
            int next = queue[head] + grid_offset(grid, direction);
            if (distance[next] < 0 && !grid_has(grid, next, obstacles | CELL_RIM))
                distance[queue[count++] = next] = distance[queue[head]] + 1;
        }
    }
    free(queue);
    return distance;
}

void grid_mark_floor(Grid *grid, int start)
{
    int *distance = grid_distances(grid, start, CELL_WALL);
    for (int cell = 0; cell < grid->size; cell++)
        grid_set(grid, cell, CELL_FLOOR, distance[cell] >= 0);
    free(distance);
}
