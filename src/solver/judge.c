#include "solver/judge.h"

#include "solver/freeze.h"

Judge judge_new(const Maze *maze, Budget *budget)
{
    return (Judge){maze,
                   {matching_new(maze, FORWARD), matching_new(maze, BACKWARD)},
                   corrals_new(maze, budget),
                   maze_new_sets(maze, 1),
                   maze_new_sets(maze, 1)};
}

void judge_free(Judge *judge)
{
    matching_free(judge->matching[FORWARD]);
    matching_free(judge->matching[BACKWARD]);
    corrals_free(judge->corrals);
    free(judge->walls);
    free(judge->frozen);
}

bool judge_is_dead(Judge *judge, Way way, const Word *boxes, const Word *reach, int moved)
{
    const Maze *maze = judge->maze;
    freeze_find(maze, way, boxes, judge->frozen);
    if (!bits_within(judge->frozen, maze->targets[way], maze->words) ||
        !matching_exists(judge->matching[way], boxes, judge->frozen))
        return true;
    return way == FORWARD && moved != NO_CELL &&
           corrals_are_fatal(judge->corrals, boxes, reach, moved);
}
