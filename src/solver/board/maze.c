#include "solver/board/maze.h"

Word *maze_new_sets(const Maze *maze, int count)
{
    return NEW_ARRAY(Word, maze->words * count);
}

SokGrid maze_grid(const Maze *maze, const Word *floor)
{
    SokGrid grid = sok_grid_new(maze->stride - 2, maze->size / maze->stride - 2);
    for (int cell = 0; cell < maze->size; cell++)
        grid.cells[cell] = bits_has(floor, cell) ? 0 : SOK_CELL_WALL;
    return grid;
}

Word *maze_set_of(const Maze *maze, const Ints *cells)
{
    Word *set = maze_new_sets(maze, 1);
    for (int i = 0; i < cells->count; i++)
        if (bits_has(maze->floor, cells->items[i]))
            bits_add(set, cells->items[i]);
    return set;
}

Ints maze_cells_of(const Maze *maze, const Word *set)
{
    Ints cells = {0};
    EACH_BIT (cell, set, maze->words)
        ARRAY_PUSH(&cells, cell);
    return cells;
}

uint64_t maze_hash(const Maze *maze, const Word *boxes)
{
    uint64_t hash = 0;
    EACH_BIT (cell, boxes, maze->words)
        hash ^= maze->keys[cell];
    return hash;
}

int maze_count_regions(const Maze *maze, const Word *boxes, Word *two_sets)
{
    Word *left = two_sets, *region = two_sets + maze->words;
    int count = 0;
    for (int i = 0; i < maze->words; i++)
        left[i] = maze->floor[i] & ~boxes[i];
    EACH_BIT (cell, left, maze->words) {
        maze_reach(maze, boxes, cell, region);
        for (int i = 0; i < maze->words; i++)
            left[i] &= ~region[i];
        count++;
    }
    return count;
}
