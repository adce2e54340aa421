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
        pattern_search_free(detector->searches[way]);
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

bool detector_finds_pattern(Detector *detector, Way way, const Word *boxes, int player, int moved,
                            Macro *macro)
{
    if (!detector->searches[way])
        detector->searches[way] =
            pattern_search_new(way, &detector->patterns[way], detector->corrals, macro);
    return pattern_search_run(detector->searches[way], boxes, player, moved);
}
