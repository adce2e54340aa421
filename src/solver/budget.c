#include "solver/budget.h"

#include "base/system.h"

#include <math.h>

enum { CELLS_BETWEEN_CLOCKS = 4000, FIXED_MEGABYTES = 24 /* the program and its tables */ };

Budget budget_new(Limits limits)
{
    size_t megabytes = (size_t)(limits.memory_mb ? limits.memory_mb : SOLVER_MEMORY_MB);
    size_t bytes = MAX(megabytes << 18, (megabytes - MIN(megabytes, FIXED_MEGABYTES)) << 20);
    bytes -= bytes / 12; /* for the holes that freed blocks leave in the heap */
    return (Budget){.deadline = limits.seconds > 0 ? system_seconds() + limits.seconds : INFINITY,
                    .step_limit = limits.steps ? limits.steps : INT64_MAX,
                    .bytes_left = bytes,
                    .cancel = limits.cancel};
}

bool budget_step(Budget *budget, int cost)
{
    budget->expired |= ++budget->steps > budget->step_limit;
    budget->until_clock -= cost;
    if (budget->until_clock <= 0) {
        budget->until_clock = CELLS_BETWEEN_CLOCKS;
        budget->expired |= (budget->cancel && *budget->cancel) ||
                           (budget->settled && *budget->settled) ||
                           system_seconds() > budget->deadline;
    }
    return !budget->expired;
}

bool budget_grow(Budget *budget, Block *block, size_t bytes)
{
    void *grown = bytes - block->bytes <= budget->bytes_left ? realloc(block->items, bytes) : NULL;
    if (!grown)
        return false;
    budget->bytes_left -= bytes - block->bytes;
    *block = (Block){grown, bytes};
    return true;
}

void budget_release(Budget *budget, Block *block)
{
    budget->bytes_left += block->bytes;
    free(block->items);
    *block = (Block){0};
}
