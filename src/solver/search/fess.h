/* Feature space search (Shoham and Schaeffer, 2020) over macro moves. In its turn a cell plays its
 * cheapest untried move; advice and novelty are what make a move cheap. */
#pragma once

#include "solver/guide/packing_plan.h"
#include "solver/search/tree.h"

enum { NO_PLAN = -1, PACKING_GAIN = 100 };

/* What each costs, on a scale where packing a box gains PACKING_GAIN. */
typedef struct {
    int region, doorway, blocker, stranded;
} Weights;

typedef struct {
    int plan; /* which variant, or NO_PLAN */
    Weights weights;
    int proving;      /* the percentage of its steps that may go to relaxed deadlocks */
    bool keeps_worse; /* a position worse than its parent stays in the parent's cell */
} Tuning;

typedef struct Fess Fess;

/* Borrows tree, which holds its roots. */
Fess *fess_new(Tree *tree, Tuning tuning, const PlanSeed *seed);
void fess_free(Fess *fess);
void fess_take_turn(Fess *fess);

/* The way to its most promising position. It is empty unless that is better than the last given. */
PlanSeed fess_take_seed(Fess *fess);
