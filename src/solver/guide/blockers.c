#include "solver/guide/blockers.h"

#include "solver/board/push_distance.h"

enum { LARGEST_MAZE = 3000 };

Word *blockers_new(const Maze *maze, Budget *budget)
{
    if (maze->size > LARGEST_MAZE)
        return NULL;
    Word *blocked_by = maze_new_sets(maze, maze->size), *floor = maze_new_sets(maze, 2),
         *targets = floor + maze->words;
    int *distance = NEW_ARRAY(int, maze->size);
    EACH_BIT (cell, maze->live[FORWARD], maze->words) {
        if (!budget_step(budget, 4 * maze->size))
            break;
        for (int i = 0; i < maze->words; i++) {
            floor[i] = maze->floor[i] & ~bits_only(cell, i);
            targets[i] = maze->targets[FORWARD][i] & floor[i];
        }
        PushDistance pushes = push_distance_new(maze, floor);
        push_distance_spread(&pushes, FORWARD, targets, distance);
        push_distance_free(&pushes);
        EACH_BIT (other, maze->live[FORWARD], maze->words)
            if (other != cell && distance[other] == FAR)
                bits_add(blocked_by + (ptrdiff_t)cell * maze->words, other);
    }
    free(distance);
    free(floor);
    return blocked_by;
}
