/* The few small numbers that describe a position. A child's are worked out from its parent's. */
#pragma once

#include "solver/board/macro.h"
#include "solver/guide/assignment.h"
#include "solver/guide/deliveries.h"

typedef struct {
    int packed;   /* the stage of the plan that is reached; with no plan, the boxes on targets */
    int regions;  /* that the boxes cut the floor into */
    int doorways; /* links between rooms that have a box in them */
    int stranded; /* boxes that the plan has no use for where they stand */
    int blockers; /* boxes that bar another's only way to a target */
    int distance; /* of all boxes from the targets */
} Features;

typedef struct {
    const Maze *maze;
    PackingPlan *plan; /* these three are NULL where the level is too large for them */
    Word *blocked_by;
    Assignment *assignment;
    Word *doorways;

    /* Of the position last described. */
    Features now;
    Word *loose; /* the boxes that are not packed */
    Ints close;  /* the stages that lack at most one box, last first, each with that cell */

    /* Of the box last lifted. */
    Deliveries deliveries;
    int blockers_without;
} Evaluator;

Evaluator evaluator_new(Macro *macro, Budget *budget);
void evaluator_free(Evaluator *evaluator, Budget *budget);

Features features_of(Evaluator *evaluator, const Word *boxes, int regions);

/* Lift one box of that position, then ask about putting it down. The caller knows the number of
 * regions best. */
void features_lift(Evaluator *evaluator, int box);
Features features_after(const Evaluator *evaluator, int from, int to, int regions);
