/* All the proofs that a position is dead, cheapest first. One Judge serves one thread. */
#pragma once

#include "solver/corral.h"
#include "solver/matching.h"

typedef struct {
    const Maze *maze;
    Matching *matching[2]; /* by Way */
    Corrals *corrals;
    Word *walls, *frozen;
} Judge;

Judge judge_new(const Maze *maze, Budget *budget);
void judge_free(Judge *judge);
bool judge_is_dead(Judge *judge, Way way, const Word *boxes, const Word *reach, int moved);
