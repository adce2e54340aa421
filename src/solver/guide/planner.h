/* Finds a packing order from the far end: with a box on every target, it takes away one that can be
 * pulled out, again and again, and the order is the reverse of that. If none can get out, it looks
 * for a few moves that free one, and those become parking stages of the plan. */
#pragma once

#include "solver/board/macro.h"
#include "solver/guide/packing_plan.h"

/* NULL if the level is too large, or time or memory ran out. */
PackingPlan *plan_new(Macro *macro, Budget *budget);
void plan_free(PackingPlan *plan, Budget *budget);
