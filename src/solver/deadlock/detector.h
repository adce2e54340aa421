/* All the proofs that a position is dead, cheapest first. One Detector serves one thread. */
#pragma once

#include "solver/deadlock/corral.h"
#include "solver/deadlock/matching.h"
#include "solver/deadlock/pattern_search.h"

typedef struct {
    const Maze *maze;
    Budget *budget;
    Matching *matching[2]; /* this and the next two are by Way */
    PatternSearch *searches[2];
    Patterns *patterns;
    Corrals *corrals;
    Word *walls, *frozen;
} Detector;

Detector detector_new(const Maze *maze, Budget *budget);
void detector_free(Detector *detector);
bool detector_finds_deadlock(Detector *detector, Way way, const Word *boxes, const Word *reach,
                             int moved);

/* A closer and far slower look, at a position that has passed the other. It learns patterns. */
bool detector_finds_pattern(Detector *detector, Way way, const Word *boxes, int player, int moved,
                            Macro *macro);
