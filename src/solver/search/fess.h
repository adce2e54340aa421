/* Feature space search (Shoham and Schaeffer, 2020) over macro moves. Each position falls in a cell
 * by its features, such as the boxes packed and the regions of free floor:
 *
 *                  packed 0    1    2
 *     1 region          a    b
 *     2 regions         c    d    e
 *
 * The cells take turns, so e, which has packed most but shut some floor off, cannot starve b. In
 * its turn a cell plays its cheapest untried move; advice and novelty are what make a move cheap.
 */
#pragma once

#include "solver/guide/packing_plan.h"
#include "solver/search/tree.h"

enum { NO_PLAN = -1, PACKING_GAIN = 100 };

/* What each costs, on a scale where packing a box gains PACKING_GAIN. */
typedef struct {
    int region, doorway, blocker, stranded, distance;
} FessWeights;

/* The features that tell cells apart. Progress is the boxes packed and stranded. */
typedef enum { BY_ALL, BY_ALL_BUT_DOORWAYS, BY_PROGRESS } CellFeatures;

typedef struct {
    int plan; /* which variant, or NO_PLAN */
    FessWeights weights;
    int relaxed_share; /* the percentage of its steps that may go to relaxed deadlocks */
    int local_share;   /* and to local deadlocks */
    bool keeps_worse;  /* a position worse than its parent stays in the parent's cell */
    bool assigns;      /* the distance is that of the best assignment */
    CellFeatures cells;

    /* Unless it is 0, only about so many boxes may follow a move that packs no more than any before
     * it. Such a search is quicker, and cannot prove that there is no solution. */
    int nearby;
} FessTuning;

typedef struct Fess Fess;

/* Borrows tree, which holds its roots. */
Fess *fess_new(Tree *tree, FessTuning tuning, const PlanSeed *seed);
void fess_free(Fess *fess);
void fess_take_turn(Fess *fess);

int fess_best(const Fess *fess, int first); /* the most promising node from `first` on; or 0 */
PlanSeed fess_seed_to(const Fess *fess, int node);
