/* A rectangle of cells inside a one-cell rim, so that a step never needs a bounds check.
 * A cell is an index into `cells`; its value is a set of CELL_ flags. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { GRID_LIMIT = 255, NO_CELL = 0 /* a corner of the rim */ };

enum {
    CELL_WALL = 1 << 0,
    CELL_RIM = 1 << 1,
    CELL_FLOOR = 1 << 2, /* inside the walls */
    CELL_GOAL = 1 << 3,
    CELL_BOX = 1 << 4,
    CELL_SOLID = CELL_WALL | CELL_RIM,
};

typedef enum { LEFT, UP, RIGHT, DOWN } Direction;
enum { DIRECTION_COUNT = 4 };

#define EACH_DIRECTION(name) for (Direction name = LEFT; (int)(name) < DIRECTION_COUNT; (name)++)

typedef struct {
    int width, height;
    int stride, size; /* with the rim */
    uint8_t *cells;
} Grid;

Grid grid_new(int width, int height);
Grid grid_copy(const Grid *grid);
void grid_free(Grid *grid);

/* Gives CELL_FLOOR to the cells that no wall parts from start, and takes it from the others. */
void grid_mark_floor(Grid *grid, int start);

/* Steps from start to each cell, or -1 where cells with an `obstacles` flag bar the way. */
int *grid_distances(const Grid *grid, int start, int obstacles);

static inline Direction direction_opposite(Direction direction)
{
    return (Direction)(direction ^ 2);
}

static inline int direction_x(Direction direction)
{
    return (direction == RIGHT) - (direction == LEFT);
}

static inline int direction_y(Direction direction)
{
    return (direction == DOWN) - (direction == UP);
}

static inline int grid_cell(const Grid *grid, int x, int y)
{
    return (y + 1) * grid->stride + x + 1;
}

static inline int grid_x(const Grid *grid, int cell)
{
    return cell % grid->stride - 1;
}

static inline int grid_y(const Grid *grid, int cell)
{
    return cell / grid->stride - 1;
}

static inline int grid_offset(const Grid *grid, Direction direction)
{
    return direction_y(direction) * grid->stride + direction_x(direction);
}

static inline bool grid_has(const Grid *grid, int cell, int flags)
{
    return grid->cells[cell] & flags;
}

static inline void grid_set(Grid *grid, int cell, int flags, bool on)
{
    grid->cells[cell] = (uint8_t)(on ? grid->cells[cell] | flags : grid->cells[cell] & ~flags);
}
