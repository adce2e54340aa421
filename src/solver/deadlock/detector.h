/* All the proofs that a position is dead, cheapest first. One Detector serves one thread. */
#pragma once

#include "solver/deadlock/corral.h"
#include "solver/deadlock/local_deadlock.h"
#include "solver/deadlock/matching.h"
#include "solver/deadlock/relaxed_deadlock.h"

typedef struct {
    const Maze *maze;
    Budget *budget;
    Matching *matching[2]; /* this, tangles and patterns are by Way */
    RelaxedDeadlock *relaxed[2];
    LocalDeadlocks *local_deadlocks[2];
    Patterns *patterns;
    Corrals *corrals;
    Word *walls, *frozen;
} Detector;

Detector detector_new(const Maze *maze, Budget *budget);
void detector_free(Detector *detector);
bool detector_finds_deadlock(Detector *detector, Way way, const Word *boxes, const Word *reach,
                             int moved);

/* Two closer and far slower looks, at a position that has passed the other. They learn patterns. */
bool detector_finds_relaxed_deadlock(Detector *detector, Way way, const Word *boxes, int player,
                                     Macro *macro);
bool detector_finds_local_deadlock(Detector *detector, Way way, const Word *boxes, int player,
                                   int moved, Macro *macro);
