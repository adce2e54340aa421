/* The packing plan: the order in which to fill the targets, and where to park boxes on the way. It
 * is found from the far end, by taking boxes off the targets until none is left. */
#pragma once

#include "solver/budget.h"
#include "solver/macro.h"
#include "solver/trail.h"

enum { MOST_DELIVERIES = WORD_BITS - 1 };

typedef struct {
    int stages;
    Sets sets; /* for each stage, last first, the cells that hold a box; stage 0 has none */
    /* Per cell: bit n says that a box there could be the nth to be delivered. NULL with more than
     * MOST_DELIVERIES boxes. */
    Word *serves;
} Plan;

/* Different variants break ties differently. It goes on from the trail, if that has any stages.
 * NULL if the level is too large, or time or memory ran out. */
Plan *plan_new(const Maze *maze, Way way, int variant, const Trail *trail, Macro *macro,
               Budget *budget);
void plan_free(Plan *plan, Budget *budget);

static inline const Word *plan_stage(const Plan *plan, const Maze *maze, int stage)
{
    return sets_at(&plan->sets, maze, plan->stages - 1 - stage);
}
