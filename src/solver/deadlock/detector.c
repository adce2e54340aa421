#include "solver/deadlock/detector.h"

#include "solver/deadlock/freeze.h"

Detector detector_new(const Maze *maze, Budget *budget)
{
    Detector detector = {.maze = maze,
                         .budget = budget,
                         .patterns = NEW_ARRAY(Patterns, 2),
                         .corrals = corrals_new(maze, budget),
                         .walls = maze_new_sets(maze, 1),
                         .frozen = maze_new_sets(maze, 1)};
    for (Way way = FORWARD; way <= BACKWARD; way++) {
        detector.matching[way] = matching_new(maze, way, budget);
        detector.patterns[way] = patterns_new(maze, budget);
    }
    return detector;
}

void detector_free(Detector *detector)
{
    for (Way way = FORWARD; way <= BACKWARD; way++) {
        matching_free(detector->matching[way]);
        relaxed_deadlock_free(detector->relaxed[way]);
        local_deadlocks_free(detector->local_deadlocks[way]);
        patterns_free(&detector->patterns[way]);
    }
    free(detector->patterns);
    corrals_free(detector->corrals);
    free(detector->walls);
    free(detector->frozen);
}

bool detector_finds_deadlock(Detector *detector, Way way, const Word *boxes, const Word *reach,
                             int moved)
{
    const Maze *maze = detector->maze;
    if (patterns_match_at(&detector->patterns[way], boxes, bits_next(reach, maze->words, 0), moved))
        return true;
    freeze_find(maze, way, boxes, detector->frozen, detector->budget);
    if (!bits_within(detector->frozen, maze->targets[way], maze->words) ||
        !matching_exists(detector->matching[way], boxes, detector->frozen))
        return true;
    return way == FORWARD && moved != SOK_NO_CELL &&
           corrals_find_deadlock(detector->corrals, boxes, reach, moved);
}

bool detector_finds_relaxed_deadlock(Detector *detector, Way way, const Word *boxes, int player,
                                     Macro *macro)
{
    if (!detector->relaxed[way])
        detector->relaxed[way] =
            relaxed_deadlock_new(way, &detector->patterns[way], detector->corrals, macro);
    return relaxed_deadlock_find(detector->relaxed[way], boxes, player);
}

bool detector_finds_local_deadlock(Detector *detector, Way way, const Word *boxes, int player,
                                   int moved, Macro *macro)
{
    if (!detector->local_deadlocks[way])
        detector->local_deadlocks[way] =
            local_deadlocks_new(way, &detector->patterns[way], detector->corrals, macro);
    return local_deadlocks_find(detector->local_deadlocks[way], boxes, player, moved);
}
