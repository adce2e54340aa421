#include "solver/search/lower_bound.h"

#include "solver/board/push_distance.h"

enum { MOST_BOXES = 150 };

LowerBound lower_bound_new(const Maze *maze, Budget *budget)
{
    LowerBound bound = {.maze = maze, .toll = NEW_ARRAY(int, maze->size)};
    push_distance_rough(maze, maze->targets[FORWARD], bound.toll);
    if (maze->boxes <= MOST_BOXES)
        bound.assignment = assignment_new(maze, true, budget);
    if (bound.assignment) {
        assignment_of(bound.assignment, maze->targets[BACKWARD]);
        bound.base = assignment_tolls(bound.assignment, bound.toll);
    }
    return bound;
}

void lower_bound_free(LowerBound *bound)
{
    assignment_free(bound->assignment);
    free(bound->toll);
}

int lower_bound_quick(const LowerBound *bound, const Word *boxes)
{
    int total = bound->base;
    EACH_BIT (box, boxes, bound->maze->words)
        total += bound->toll[box];
    return total;
}

int lower_bound_exact(LowerBound *bound, const Word *boxes)
{
    return bound->assignment ? assignment_of(bound->assignment, boxes)
                             : lower_bound_quick(bound, boxes);
}
