/* All the proofs that a position is dead, cheapest first. One Judge serves one thread. */
#pragma once

#include "solver/corral.h"
#include "solver/matching.h"
#include "solver/tangle.h"

typedef struct {
    const Maze *maze;
    Budget *budget;
    Matching *matching[2]; /* this, tangles and patterns are by Way */
    Tangles *tangles[2];
    Patterns *patterns;
    Corrals *corrals;
    Word *walls, *frozen;
} Judge;

Judge judge_new(const Maze *maze, Budget *budget);
void judge_free(Judge *judge);
bool judge_is_dead(Judge *judge, Way way, const Word *boxes, const Word *reach, int moved);

/* A closer and far slower look, at a position that has passed the other. What it finds is learnt.
 */
bool judge_finds_tangle(Judge *judge, Way way, const Word *boxes, int player, Macro *macro);
