#include "solver/maze.h"

#include "solver/flood.h"
#include "solver/lone.h"

#include "base/random.h"

Word *maze_new_sets(const Maze *maze, int count)
{
    return NEW_ARRAY(Word, maze->words * count);
}

Maze *maze_new(const SokPosition *position, bool pushed)
{
    const SokGrid *grid = &position->grid;
    Maze *maze = NEW(Maze);
    *maze = (Maze){grid->size, grid->size / WORD_BITS + 1, grid->stride, .player = position->player,
                   .keys = NEW_ARRAY(uint64_t, grid->size)};
    SOK_EACH_DIRECTION (direction)
        maze->offsets[direction] = sok_grid_offset(grid, direction);
    maze->flood = flood_fastest(maze);
    maze->floor = maze_new_sets(maze, 1);
    maze->needs_push = !pushed && position->placed == position->boxes;
    Random random = {1};
    for (int cell = 0; cell < grid->size; cell++) {
        maze->keys[cell] = random_next(&random);
        if (sok_grid_has(grid, cell, SOK_CELL_FLOOR))
            bits_add(maze->floor, cell);
        else
            maze->hopeless |=
                sok_grid_has(grid, cell, SOK_CELL_BOX) != sok_grid_has(grid, cell, SOK_CELL_GOAL);
    }
    Lone lone = lone_new(maze, maze->floor);
    for (Way way = FORWARD; way <= BACKWARD; way++) {
        maze->targets[way] = maze_new_sets(maze, 1);
        maze->live[way] = maze_new_sets(maze, 1);
        maze->distance[way] = NEW_ARRAY(int, maze->size);
        EACH_BIT (cell, maze->floor, maze->words)
            if (sok_grid_has(grid, cell, way == FORWARD ? SOK_CELL_GOAL : SOK_CELL_BOX))
                bits_add(maze->targets[way], cell);
        maze->boxes = bits_shared(maze->targets[way], maze->floor, maze->words);
        lone_spread(&lone, way, maze->targets[way], maze->distance[way]);
        EACH_BIT (cell, maze->floor, maze->words)
            if (maze->distance[way][cell] != FAR)
                bits_add(maze->live[way], cell);
    }
    lone_free(&lone);
    maze->hopeless |= !maze->boxes ||
                      !bits_within(maze->targets[BACKWARD], maze->live[FORWARD], maze->words) ||
                      !bits_within(maze->targets[FORWARD], maze->live[BACKWARD], maze->words);
    /* A box on the way to a solution is on a cell that is live in both senses. */
    for (int i = 0; i < maze->words; i++)
        maze->live[FORWARD][i] = maze->live[BACKWARD][i] &= maze->live[FORWARD][i];
    return maze;
}

void maze_free(Maze *maze)
{
    for (Way way = FORWARD; way <= BACKWARD; way++) {
        free(maze->targets[way]);
        free(maze->live[way]);
        free(maze->distance[way]);
    }
    free(maze->floor);
    free(maze->keys);
    free(maze);
}

SokGrid maze_grid(const Maze *maze, const Word *floor)
{
    SokGrid grid = sok_grid_new(maze->stride - 2, maze->size / maze->stride - 2);
    for (int cell = 0; cell < maze->size; cell++)
        grid.cells[cell] = bits_has(floor, cell) ? 0 : SOK_CELL_WALL;
    return grid;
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
