#include "solver/board/push_distance.h"

#include "core/blocks.h"

static void join_sides(PushDistance *pushes, const Blocks *blocks, int cell)
{
    const int *offsets = pushes->maze->offsets;
    SOK_EACH_DIRECTION (side)
        SOK_EACH_DIRECTION (other)
            if (blocks_joined(blocks, cell, cell + offsets[side], cell + offsets[other]))
                pushes->joined[place_of(cell, side)] |= (uint8_t)(1 << other);
}

PushDistance push_distance_new(const Maze *maze, const Word *floor)
{
    int places = maze->size * SOK_DIRECTION_COUNT;
    PushDistance pushes = {
        .maze = maze, .joined = NEW_ARRAY(uint8_t, places), .steps = NEW_ARRAY(int, places)};
    SokGrid grid = maze_grid(maze, floor);
    Blocks blocks = blocks_of_all_regions(&grid, SOK_CELL_WALL);
    EACH_BIT (cell, floor, maze->words)
        join_sides(&pushes, &blocks, cell);
    blocks_free(&blocks);
    sok_grid_free(&grid);
    return pushes;
}

void push_distance_free(PushDistance *pushes)
{
    free(pushes->joined);
    free(pushes->steps);
    ARRAY_FREE(&pushes->queue);
}

static void reach(PushDistance *pushes, int place, int steps, int *distance)
{
    if (!pushes->joined[place] || pushes->steps[place])
        return;
    int cell = place / SOK_DIRECTION_COUNT;
    distance[cell] = MIN(distance[cell], MIN(steps, FAR - 1));
    SOK_EACH_DIRECTION (side)
        if (pushes->joined[place] >> side & 1) {
            pushes->steps[place_of(cell, side)] = steps + 1;
            ARRAY_PUSH(&pushes->queue, place_of(cell, side));
        }
}

void push_distance_spread(PushDistance *pushes, Way way, const Word *targets, int *distance)
{
    const Maze *maze = pushes->maze;
    for (int i = 0; i < pushes->queue.count; i++)
        pushes->steps[pushes->queue.items[i]] = 0;
    pushes->queue.count = 0;
    for (int cell = 0; cell < maze->size; cell++)
        distance[cell] = FAR;
    EACH_BIT (cell, targets, maze->words) {
        distance[cell] = 0;
        SOK_EACH_DIRECTION (side)
            reach(pushes, place_of(cell, side), 0, distance);
    }
    for (int head = 0; head < pushes->queue.count; head++) {
        int place = pushes->queue.items[head];
        reach(pushes, place_before(pushes, way, place), pushes->steps[place], distance);
    }
}

void push_distance_spread_to(PushDistance *pushes, Way way, int target, int *distance)
{
    Word *targets = maze_new_sets(pushes->maze, 1);
    bits_add(targets, target);
    push_distance_spread(pushes, way, targets, distance);
    free(targets);
}

void push_distance_rough(const Maze *maze, const Word *goals, int *distance)
{
    Ints queue = maze_cells_of(maze, goals);
    for (int cell = 0; cell < maze->size; cell++)
        distance[cell] = bits_has(goals, cell) ? 0 : FAR;
    for (int head = 0; head < queue.count; head++) {
        SOK_EACH_DIRECTION (direction) {
            int offset = maze->offsets[direction], next = queue.items[head] + offset;
            if (distance[next] != FAR || !bits_has(maze->floor, next) ||
                !bits_has(maze->floor, next + offset))
                continue;
            distance[next] = MIN(distance[queue.items[head]] + 1, FAR - 1);
            ARRAY_PUSH(&queue, next);
        }
    }
    ARRAY_FREE(&queue);
}
