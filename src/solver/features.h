/* The few small numbers that describe a position. A child's are worked out from its parent's. */
#pragma once

#include "solver/supply.h"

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
    Way way;
    const Plan *plan; /* this and bars may be NULL */
    const Word *bars;
    Word *doorways;

    /* Of the position last described. */
    Features now;
    Word *loose; /* the boxes that are not packed */
    Ints close;  /* the stages that lack at most one box, last first, each with that cell */

    /* Of the box last lifted. */
    Supply supply;
    int blockers_without;
} Surveyor;

Surveyor surveyor_new(const Maze *maze, Way way, const Plan *plan, const Word *bars);
void surveyor_free(Surveyor *surveyor);

Features features_of(Surveyor *surveyor, const Word *boxes, int regions);

/* Lift one box of that position, then ask about putting it down. The caller knows the number of
 * regions best. */
void features_lift(Surveyor *surveyor, int box);
Features features_after(const Surveyor *surveyor, int from, int to, int regions);
