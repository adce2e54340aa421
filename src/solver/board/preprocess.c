#include "solver/board/preprocess.h"

#include "base/random.h"
#include "solver/board/flood.h"
#include "solver/board/push_distance.h"

static void read_floor(Maze *maze, const SokGrid *grid)
{
    Random random = {.state = 1};
    maze->floor = maze_new_sets(maze, 1);
    for (int cell = 0; cell < grid->size; cell++) {
        maze->keys[cell] = random_next(&random);
        maze->spots[cell] =
            (Coordinates){.x = (int16_t)(cell % grid->stride), .y = (int16_t)(cell / grid->stride)};
        if (sok_grid_has(grid, cell, SOK_CELL_FLOOR))
            bits_add(maze->floor, cell);
        else
            maze->hopeless |=
                sok_grid_has(grid, cell, SOK_CELL_BOX) != sok_grid_has(grid, cell, SOK_CELL_GOAL);
    }
}

/* A cell is dead if a box on it could reach no goal even with the board to itself. Here they are
 * marked x: a box in a corner cannot move, and one against these walls can never leave them.
 *
 *     #######
 *     #xxxxx#
 *     #x   x#
 *     #x . x#
 *     #xxxxx#
 *     #######
 *
 * Going backward the same holds of pulls, and of the cells where the boxes start. */
static void find_live_cells(Maze *maze, const SokGrid *grid, Way way, PushDistance *pushes)
{
    maze->targets[way] = maze_new_sets(maze, 1);
    maze->live[way] = maze_new_sets(maze, 1);
    maze->distance[way] = NEW_ARRAY(int, maze->size);
    EACH_BIT (cell, maze->floor, maze->words)
        if (sok_grid_has(grid, cell, way == FORWARD ? SOK_CELL_GOAL : SOK_CELL_BOX))
            bits_add(maze->targets[way], cell);
    push_distance_spread(pushes, way, maze->targets[way], maze->distance[way]);
    EACH_BIT (cell, maze->floor, maze->words)
        if (maze->distance[way][cell] != FAR)
            bits_add(maze->live[way], cell);
}

Maze *maze_new(const SokPosition *position, bool pushed)
{
    const SokGrid *grid = &position->grid;
    Maze *maze = NEW(Maze);
    *maze = (Maze){.size = grid->size,
                   .words = grid->size / WORD_BITS + 1,
                   .stride = grid->stride,
                   .player = position->player,
                   .keys = NEW_ARRAY(uint64_t, grid->size),
                   .spots = NEW_ARRAY(Coordinates, grid->size),
                   .needs_push = !pushed && position->placed == position->boxes};
    SOK_EACH_DIRECTION (direction)
        maze->offsets[direction] = sok_grid_offset(grid, direction);
    maze->flood = flood_fastest(maze);
    maze->grow = flood_portable(maze);
    read_floor(maze, grid);

    PushDistance pushes = push_distance_new(maze, maze->floor);
    find_live_cells(maze, grid, FORWARD, &pushes);
    find_live_cells(maze, grid, BACKWARD, &pushes);
    push_distance_free(&pushes);
    maze->boxes = bits_shared(maze->targets[BACKWARD], maze->floor, maze->words);
    maze->hopeless |= !maze->boxes ||
                      !bits_within(maze->targets[BACKWARD], maze->live[FORWARD], maze->words) ||
                      !bits_within(maze->targets[FORWARD], maze->live[BACKWARD], maze->words);
    /* A box on the way to a solution is on a cell that is live in both senses. */
    for (int i = 0; i < maze->words; i++) {
        maze->live[FORWARD][i] &= maze->live[BACKWARD][i];
        maze->live[BACKWARD][i] = maze->live[FORWARD][i];
    }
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
    free(maze->spots);
    free(maze);
}
