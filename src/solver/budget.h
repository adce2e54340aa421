/* What a search may still spend. Whatever grows with the search is allocated through it. */
#pragma once

#include "solver/solver.h"

typedef struct {
    double deadline;
    int64_t steps, step_limit;
    size_t bytes_left;
    const atomic_bool *cancel, *settled; /* the second is set when another thread has the answer */
    int until_clock;
    bool expired;
} Budget;

Budget budget_new(Limits limits);

/* Counts one step, whose cost in cells says how soon to look at the clock. False once it is over.
 */
bool budget_step(Budget *budget, int cost);

/* A growable block. Growing may move it, and fails if the memory limit would be passed. */
typedef struct {
    void *items;
    size_t bytes;
} Block;

bool budget_grow(Budget *budget, Block *block, size_t bytes);
void budget_release(Budget *budget, Block *block);

static inline bool budget_reserve(Budget *budget, Block *block, size_t bytes)
{
    return bytes <= block->bytes || budget_grow(budget, block, bytes + bytes / 4 + 256);
}
