/* What a search may still spend. Every loop that can run long reports its work here, and whatever
 * grows with the search is allocated here. Once a budget has expired it stays so, and a proof that
 * it cut short must answer "not proved". */
#pragma once

#include "base/array.h"
#include "solver/query.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct Budget {
    double deadline;
    int64_t steps, step_limit;
    size_t bytes_left;
    const atomic_bool *cancel, *settled; /* the second is set when another thread has the answer */
    int64_t until_clock;                 /* in cells of work */
    bool expired;
} Budget;

Budget budget_new(Limits limits);

/* For writing out what a search has found: a few milliseconds and a megabyte beyond the limits, so
 * that an answer found at the last moment is kept. It counts no steps. */
Budget budget_overtime(const Budget *budget);

void budget_look_at_clock(Budget *budget);

/* Counts work, roughly in cells visited, which says how soon to look at the clock. It takes no
 * step, so it changes no result. This and the next two return false once the budget has expired. */
static inline bool budget_spend(Budget *budget, int64_t cells)
{
    budget->until_clock -= cells;
    if (budget->until_clock <= 0)
        budget_look_at_clock(budget);
    return !budget->expired;
}

/* For a loop whose rounds are too short to count singly. Most rounds go on without looking. */
static inline bool budget_spend_round(Budget *budget, size_t round)
{
    enum { BATCH = 4096 };
    return round % BATCH != BATCH - 1 || budget_spend(budget, BATCH);
}

/* Work that is also a step. The portfolio's turns depend on where steps are counted. */
static inline bool budget_step(Budget *budget, int64_t cells)
{
    budget->steps++;
    budget->expired |= budget->steps > budget->step_limit;
    return budget_spend(budget, cells);
}

/* Counts memory that is allocated elsewhere, and held to the end. False if there is not so much. */
bool budget_charge(Budget *budget, size_t bytes);

/* The most that one thread's tables and caches take, on a board of so many cells. */
size_t budget_table_bytes(int cells);
bool budget_charge_tables(Budget *budget, int cells); /* the first thread's */

/* A growable block. Growing may move it, and fails if the memory limit would be passed. */
typedef struct {
    void *items;
    size_t bytes;
} MemoryBlock;

bool budget_grow(Budget *budget, MemoryBlock *block, size_t bytes);
void budget_release(Budget *budget, MemoryBlock *block);

/* Fills an empty block with zeros. A large one also fails, and stays empty, if time runs out. */
bool budget_allocate_zeroed(Budget *budget, MemoryBlock *block, size_t bytes);

static inline bool budget_reserve(Budget *budget, MemoryBlock *block, size_t bytes)
{
    return bytes <= block->bytes || budget_grow(budget, block, bytes + bytes / 4 + 256);
}
