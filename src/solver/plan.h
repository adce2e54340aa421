/* The packing plan: the order in which to fill the targets, and where to park boxes on the way. It
 * is found from the far end, by taking boxes off the targets until none is left. */
#pragma once

#include "solver/budget.h"
#include "solver/macro.h"
#include "solver/trail.h"

enum { MOST_DELIVERIES = WORD_BITS - 1 };

typedef struct {
    int stages;
    Word *sets; /* for each stage, the cells that hold a box; the first is empty */
    /* Per cell: bit n says that a box there could be the nth to be delivered. NULL with more than
     * MOST_DELIVERIES boxes. */
    Word *serves;
} Plan;

/* Different variants break ties differently. It goes on from the trail, if that has any stages.
 * NULL if the level is too large or time ran out. */
Plan *plan_new(const Maze *maze, Way way, int variant, const Trail *trail, Macro *macro,
               Budget *budget);
void plan_free(Plan *plan);

static inline const Word *plan_stage(const Plan *plan, const Maze *maze, int stage)
{
    return plan->sets + (ptrdiff_t)stage * maze->words;
}
