#include "solver/lone.h"

#include "core/blocks.h"

static void join_sides(Lone *lone, const Blocks *blocks, int cell)
{
    const int *offsets = lone->maze->offsets;
    SOK_EACH_DIRECTION (side)
        SOK_EACH_DIRECTION (other)
            if (blocks_joined(blocks, cell, cell + offsets[side], cell + offsets[other]))
                lone->joined[lone_place(cell, side)] |= (uint8_t)(1 << other);
}

Lone lone_new(const Maze *maze, const Word *floor)
{
    int places = maze->size * SOK_DIRECTION_COUNT;
    Lone lone = {maze, NEW_ARRAY(uint8_t, places), NEW_ARRAY(int, places)};
    SokGrid grid = maze_grid(maze, floor);
    Blocks blocks = blocks_of_all_regions(&grid, SOK_CELL_WALL);
    EACH_BIT (cell, floor, maze->words)
        join_sides(&lone, &blocks, cell);
    blocks_free(&blocks);
    sok_grid_free(&grid);
    return lone;
}

void lone_free(Lone *lone)
{
    free(lone->joined);
    free(lone->steps);
    ARRAY_FREE(&lone->queue);
}

static void reach(Lone *lone, int place, int steps, int *distance)
{
    if (!lone->joined[place] || lone->steps[place])
        return;
    int cell = place / SOK_DIRECTION_COUNT;
    distance[cell] = MIN(distance[cell], MIN(steps, FAR - 1));
    SOK_EACH_DIRECTION (side)
        if (lone->joined[place] >> side & 1) {
            lone->steps[lone_place(cell, side)] = steps + 1;
            ARRAY_PUSH(&lone->queue, lone_place(cell, side));
        }
}

void lone_spread(Lone *lone, Way way, const Word *targets, int *distance)
{
    const Maze *maze = lone->maze;
    while (lone->queue.count)
        lone->steps[lone->queue.items[--lone->queue.count]] = 0;
    for (int cell = 0; cell < maze->size; cell++)
        distance[cell] = FAR;
    EACH_BIT (cell, targets, maze->words) {
        distance[cell] = 0;
        SOK_EACH_DIRECTION (side)
            reach(lone, lone_place(cell, side), 0, distance);
    }
    for (int head = 0; head < lone->queue.count; head++) {
        int place = lone->queue.items[head];
        reach(lone, lone_before(lone, way, place), lone->steps[place], distance);
    }
}

void lone_spread_to(Lone *lone, Way way, int target, int *distance)
{
    Word *targets = maze_new_sets(lone->maze, 1);
    bits_add(targets, target);
    lone_spread(lone, way, targets, distance);
    free(targets);
}
