/* A rectangle of cells inside a one-cell rim, so that a step never needs a bounds check.
 * A cell is an index into `cells`; its value is a set of SOK_CELL_ flags.
 *
 *      0  1  2  3  4
 *      5 [6  7  8] 9      a grid 3 wide and 1 high: its stride is 5, and (0, 0) is cell 6
 *     10 11 12 13 14
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* These enclose each public header, so that C++ can call it. */
#ifdef __cplusplus
#define SOK_BEGIN_DECLS extern "C" {
#define SOK_END_DECLS }
#else
#define SOK_BEGIN_DECLS
#define SOK_END_DECLS
#endif

SOK_BEGIN_DECLS

enum { SOK_GRID_LIMIT = 255, SOK_NO_CELL = 0 /* a corner of the rim */ };

enum {
    SOK_CELL_WALL = 1 << 0,
    SOK_CELL_RIM = 1 << 1,
    SOK_CELL_FLOOR = 1 << 2, /* inside the walls */
    SOK_CELL_GOAL = 1 << 3,
    SOK_CELL_BOX = 1 << 4,
    SOK_CELL_SOLID = SOK_CELL_WALL | SOK_CELL_RIM,
};

typedef enum { SOK_LEFT, SOK_UP, SOK_RIGHT, SOK_DOWN, SOK_DIRECTION_COUNT } SokDirection;

#define SOK_EACH_DIRECTION(name)                                     \
    for (SokDirection name = SOK_LEFT; (name) < SOK_DIRECTION_COUNT; \
         (name) = (SokDirection)((name) + 1))

typedef struct {
    int width, height;
    int stride, size; /* with the rim */
    uint8_t *cells;
} SokGrid;

/* A list of cells. A zeroed one is empty; its owner frees `items`. */
typedef struct {
    int *items;
    int count, capacity;
} SokCells;

SokGrid sok_grid_new(int width, int height);
SokGrid sok_grid_copy(const SokGrid *grid);
void sok_grid_free(SokGrid *grid);

/* Gives SOK_CELL_FLOOR to the cells that no wall parts from start, and takes it from the others. */
void sok_grid_mark_floor(SokGrid *grid, int start);

/* Steps from start to each cell, or -1 where cells with an `obstacles` flag bar the way. */
int *sok_grid_distances(const SokGrid *grid, int start, int obstacles);

static inline SokDirection sok_direction_opposite(SokDirection direction)
{
    return (SokDirection)(direction ^ 2);
}

static inline int sok_direction_x(SokDirection direction)
{
    return (direction == SOK_RIGHT) - (direction == SOK_LEFT);
}

static inline int sok_direction_y(SokDirection direction)
{
    return (direction == SOK_DOWN) - (direction == SOK_UP);
}

static inline int sok_grid_cell(const SokGrid *grid, int x, int y)
{
    return (y + 1) * grid->stride + x + 1;
}

static inline int sok_grid_x(const SokGrid *grid, int cell)
{
    return cell % grid->stride - 1;
}

static inline int sok_grid_y(const SokGrid *grid, int cell)
{
    return cell / grid->stride - 1;
}

static inline int sok_grid_offset(const SokGrid *grid, SokDirection direction)
{
    return sok_direction_y(direction) * grid->stride + sok_direction_x(direction);
}

static inline bool sok_grid_has(const SokGrid *grid, int cell, int flags)
{
    return grid->cells[cell] & flags;
}

static inline void sok_grid_set(SokGrid *grid, int cell, int flags, bool on)
{
    grid->cells[cell] = (uint8_t)(on ? grid->cells[cell] | flags : grid->cells[cell] & ~flags);
}

SOK_END_DECLS
