#include "solver/board/budget.h"

#include "base/system.h"

enum {
    CELLS_BETWEEN_CLOCKS = 16000,
    OVERTIME_CELLS = 1000000,
    MEGABYTE = 1 << 20,
    FIXED_MEGABYTES = 24, /* the program, and one thread's tables for a board of ORDINARY_CELLS */
    ORDINARY_CELLS = 4096,
    CACHE_MEGABYTES = 7,
    TABLE_BYTES_PER_CELL = 400,
};

Budget budget_new(Limits limits)
{
    size_t megabytes = (size_t)(limits.memory_mb ? limits.memory_mb : SOLVER_MEMORY_MB);
    size_t bytes = MAX(megabytes << 18, (megabytes - MIN(megabytes, FIXED_MEGABYTES)) << 20);
    bytes -= bytes / 12; /* for the holes that freed blocks leave in the heap */
    return (Budget){.deadline = limits_deadline(limits),
                    .step_limit = limits.steps ? limits.steps : INT64_MAX,
                    .bytes_left = bytes,
                    .cancel = limits.cancel};
}

Budget budget_overtime(const Budget *budget)
{
    return (Budget){.deadline = budget->deadline,
                    .step_limit = INT64_MAX,
                    .bytes_left = budget->bytes_left + MEGABYTE,
                    .cancel = budget->cancel,
                    .until_clock = OVERTIME_CELLS};
}

void budget_look_at_clock(Budget *budget)
{
    budget->until_clock = CELLS_BETWEEN_CLOCKS;
    budget->expired |= (budget->cancel && *budget->cancel) ||
                       (budget->settled && *budget->settled) ||
                       system_seconds() >= budget->deadline;
}

bool budget_charge(Budget *budget, size_t bytes)
{
    if (bytes > budget->bytes_left)
        return false;
    budget->bytes_left -= bytes;
    return true;
}

size_t budget_table_bytes(int cells)
{
    return (size_t)CACHE_MEGABYTES * MEGABYTE + (size_t)cells * TABLE_BYTES_PER_CELL;
}

bool budget_charge_tables(Budget *budget, int cells)
{
    return budget_charge(budget, (size_t)MAX(cells - ORDINARY_CELLS, 0) * TABLE_BYTES_PER_CELL);
}

bool budget_grow(Budget *budget, MemoryBlock *block, size_t bytes)
{
    void *grown = bytes - block->bytes <= budget->bytes_left ? realloc(block->items, bytes) : NULL;
    if (!grown)
        return false;
    budget->bytes_left -= bytes - block->bytes;
    *block = (MemoryBlock){.items = grown, .bytes = bytes};
    return true;
}

void budget_release(Budget *budget, MemoryBlock *block)
{
    budget->bytes_left += block->bytes;
    free(block->items);
    *block = (MemoryBlock){0};
}

bool budget_allocate_zeroed(Budget *budget, MemoryBlock *block, size_t bytes)
{
    if (!budget_grow(budget, block, bytes))
        return false;
    for (size_t done = 0; done < bytes; done += MEGABYTE) {
        if (done && budget->expired) {
            budget_release(budget, block);
            return false;
        }
        size_t part = MIN(bytes - done, MEGABYTE);
        memset((char *)block->items + done, 0, part);
        budget_spend(budget, (int64_t)(part / sizeof(uint64_t)));
    }
    return true;
}
