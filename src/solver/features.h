/* The few small numbers that describe a position. A child's are worked out from its parent's. */
#pragma once

#include "solver/plan.h"

typedef struct {
    int packed;   /* the stage of the plan that is reached; with no plan, the boxes on targets */
    int regions;  /* that the boxes cut the floor into */
    int doorways; /* links between rooms that have a box in them */
    int stranded; /* boxes that the plan is about to shut in */
    int blockers; /* boxes that bar another's only way to a target */
    int distance; /* of all boxes from the targets */
} Features;

typedef struct {
    const Maze *maze;
    Way way;
    const Plan *plan; /* may be NULL */
    Word *doorways;
    Word *bars; /* per cell: the cells that a box there cuts off; NULL on a huge level */

    /* Of the position last described. */
    Features now;
    Word *loose, *scratch; /* the boxes that are not packed */
    Ints close; /* the stages that lack at most one box, last first, each with that cell */
} Surveyor;

Surveyor surveyor_new(const Maze *maze, Way way, const Plan *plan, Budget *budget);
void surveyor_free(Surveyor *surveyor);

Features features_of(Surveyor *surveyor, const Word *boxes);

/* After moving one box of that position. The caller knows the number of regions best. */
Features features_after(const Surveyor *surveyor, int from, int to, int regions);
bool features_is_blocker(const Surveyor *surveyor, int cell, int ignored);
