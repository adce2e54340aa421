#include "solver/judge.h"

#include "solver/freeze.h"

Judge judge_new(const Maze *maze, Budget *budget)
{
    Judge judge = {maze,
                   budget,
                   .patterns = NEW_ARRAY(Patterns, 2),
                   .corrals = corrals_new(maze, budget),
                   .walls = maze_new_sets(maze, 1),
                   .frozen = maze_new_sets(maze, 1)};
    for (Way way = FORWARD; way <= BACKWARD; way++) {
        judge.matching[way] = matching_new(maze, way, budget);
        judge.patterns[way] = patterns_new(maze, budget);
    }
    return judge;
}

void judge_free(Judge *judge)
{
    for (Way way = FORWARD; way <= BACKWARD; way++) {
        matching_free(judge->matching[way]);
        tangles_free(judge->tangles[way]);
        patterns_free(&judge->patterns[way]);
    }
    free(judge->patterns);
    corrals_free(judge->corrals);
    free(judge->walls);
    free(judge->frozen);
}

bool judge_is_dead(Judge *judge, Way way, const Word *boxes, const Word *reach, int moved)
{
    const Maze *maze = judge->maze;
    if (patterns_match_at(&judge->patterns[way], boxes, bits_next(reach, maze->words, 0), moved))
        return true;
    freeze_find(maze, way, boxes, judge->frozen, judge->budget);
    if (!bits_within(judge->frozen, maze->targets[way], maze->words) ||
        !matching_exists(judge->matching[way], boxes, judge->frozen))
        return true;
    return way == FORWARD && moved != SOK_NO_CELL &&
           corrals_are_fatal(judge->corrals, boxes, reach, moved);
}

bool judge_finds_tangle(Judge *judge, Way way, const Word *boxes, int player, Macro *macro)
{
    if (!judge->tangles[way])
        judge->tangles[way] = tangles_new(way, &judge->patterns[way], judge->corrals, macro);
    return tangles_find(judge->tangles[way], boxes, player);
}
