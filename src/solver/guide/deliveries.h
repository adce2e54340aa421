/* Whether the loose boxes can make the deliveries that the plan still wants. Each needs a box of
 * its own that can get there when its time comes; the boxes left over are stranded where they
 * stand. If the plan fills a, then b, then c, one of these boxes is stranded: the two at the top
 * can only go to c, as they cannot leave the wall.
 *
 *     ########
 *     #c $ $ #
 *     #      #
 *     # a b$ #
 *     #    @ #
 *     ########
 */
#pragma once

#include "solver/guide/packing_plan.h"

typedef struct {
    const Word *serves; /* the plan's */
    Word wanted;        /* a bit for each delivery to come */
    Word spare;         /* those that could be left to one more box */
    int unmatched;      /* loose boxes, the lifted one among them */
    int supplier[MOST_DELIVERIES];
} Deliveries;

/* Incomplete if the budget expires. */
Word *deliveries_find_serves(const Maze *maze, const PackingPlan *plan, Budget *budget);

/* Matches all the loose boxes but the lifted one, which may be SOK_NO_CELL. */
void deliveries_match(Deliveries *deliveries, const Maze *maze, const PackingPlan *plan,
                      const Word *loose, int lifted);

/* The boxes stranded once the lifted one is put down, or makes the next delivery. */
static inline int deliveries_stranded(const Deliveries *deliveries, int cell, bool delivered)
{
    Word serves = delivered ? deliveries->wanted & -deliveries->wanted : deliveries->serves[cell];
    return deliveries->unmatched - ((serves & deliveries->spare) != 0);
}
