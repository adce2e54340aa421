#include "solver/bars.h"

#include "solver/lone.h"

enum { LARGEST_MAZE = 3000 };

Word *bars_new(const Maze *maze, Way way, Budget *budget)
{
    if (maze->size > LARGEST_MAZE)
        return NULL;
    Word *bars = maze_new_sets(maze, maze->size), *floor = maze_new_sets(maze, 2),
         *targets = floor + maze->words;
    int *distance = NEW_ARRAY(int, maze->size);
    EACH_BIT (cell, maze->live[way], maze->words) {
        if (!budget_step(budget, 4 * maze->size))
            break;
        for (int i = 0; i < maze->words; i++) {
            floor[i] = maze->floor[i] & ~bits_only(cell, i);
            targets[i] = maze->targets[way][i] & floor[i];
        }
        Lone lone = lone_new(maze, floor);
        lone_spread(&lone, way, targets, distance);
        lone_free(&lone);
        EACH_BIT (other, maze->live[way], maze->words)
            if (other != cell && distance[other] == FAR)
                bits_add(bars + (ptrdiff_t)cell * maze->words, other);
    }
    free(distance);
    free(floor);
    return bars;
}
