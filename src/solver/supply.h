/* Whether the loose boxes can supply what the plan still wants. Each delivery needs a box of its
 * own that can get there when its time comes; the boxes left over are stranded where they stand. */
#pragma once

#include "solver/plan.h"

typedef struct {
    const Word *serves; /* the plan's */
    Word wanted;        /* a bit for each delivery to come */
    Word spare;         /* those that could be left to one more box */
    int unmatched;      /* loose boxes, the lifted one among them */
    int supplier[MOST_DELIVERIES];
} Supply;

/* Incomplete if the budget expires. */
Word *supply_find_serves(const Maze *maze, Way way, const Plan *plan, Budget *budget);

/* Matches all the loose boxes but the lifted one, which may be SOK_NO_CELL. */
void supply_match(Supply *supply, const Maze *maze, const Plan *plan, const Word *loose,
                  int lifted);

/* The boxes stranded once the lifted one is put down, or makes the next delivery. */
static inline int supply_stranded(const Supply *supply, int cell, bool delivered)
{
    Word serves = delivered ? supply->wanted & -supply->wanted : supply->serves[cell];
    return supply->unmatched - ((serves & supply->spare) != 0);
}
