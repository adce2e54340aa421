#include "core/grid.h"

#include "base/alloc.h"

#include <string.h>

SokGrid sok_grid_new(int width, int height)
{
    SokGrid grid = {.width = width, .height = height, .stride = width + 2};
    grid.size = grid.stride * (height + 2);
    grid.cells = NEW_ARRAY(uint8_t, grid.size);
    memset(grid.cells, SOK_CELL_RIM, (size_t)grid.size);
    for (int y = 0; y < height; y++)
        memset(grid.cells + sok_grid_cell(&grid, 0, y), 0, (size_t)width);
    return grid;
}

SokGrid sok_grid_copy(const SokGrid *grid)
{
    SokGrid copy = *grid;
    copy.cells = alloc_copy(grid->cells, (size_t)grid->size);
    return copy;
}

void sok_grid_free(SokGrid *grid)
{
    free(grid->cells);
    *grid = (SokGrid){0};
}

int *sok_grid_distances(const SokGrid *grid, int start, int obstacles)
{
    int *distance = NEW_ARRAY(int, grid->size);
    int *queue = NEW_ARRAY(int, grid->size);
    int count = 0;
    memset(distance, -1, (size_t)grid->size * sizeof *distance);
    if (start != SOK_NO_CELL) {
        distance[start] = 0;
        queue[count++] = start;
    }
    for (int head = 0; head < count; head++) {
        SOK_EACH_DIRECTION (direction) {
            int next = queue[head] + sok_grid_offset(grid, direction);
            if (distance[next] >= 0 || sok_grid_has(grid, next, obstacles | SOK_CELL_RIM))
                continue;
            distance[next] = distance[queue[head]] + 1;
            queue[count++] = next;
        }
    }
    free(queue);
    return distance;
}

void sok_grid_mark_floor(SokGrid *grid, int start)
{
    int *distance = sok_grid_distances(grid, start, SOK_CELL_WALL);
    for (int cell = 0; cell < grid->size; cell++)
        sok_grid_set(grid, cell, SOK_CELL_FLOOR, distance[cell] >= 0);
    free(distance);
}
