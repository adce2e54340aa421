/* The packing order: in which order to fill the targets, and where to park boxes on the way. With
 * boxes on all three goals here, only c can be pulled out, then b, then a. So the stages are no
 * box, a, ab and abc, and a box on c counts for nothing until the other two are in:
 *
 *     ##########
 *     #abc     #
 *     #### $$$ #
 *        #  @  #
 *        #######
 */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

enum { MOST_DELIVERIES = WORD_BITS - 1 };

typedef struct {
    MemoryBlock block;
    int count;
} BoxSets;

static inline Word *box_sets_at(const BoxSets *sets, const Maze *maze, int index)
{
    return (Word *)sets->block.items + (ptrdiff_t)index * maze->words;
}

typedef struct {
    int stages;
    BoxSets sets; /* for each stage, last first, the cells that hold a box; stage 0 has none */
    /* Per cell: bit n says that a box there could be the nth to be delivered. NULL with more than
     * MOST_DELIVERIES boxes. */
    Word *serves;
} PackingPlan;

static inline const Word *plan_stage(const PackingPlan *plan, const Maze *maze, int stage)
{
    return box_sets_at(&plan->sets, maze, plan->stages - 1 - stage);
}
