/* What a search is told of a level before it starts, and what it has to tell afterwards. */
#pragma once

#include "solver/board/node_store.h"
#include "solver/deadlock/patterns.h"

typedef struct {
    /* Positions that can be won, each solution's in order. To reach one is as good as a win. */
    NodeStore winnable;
    Patterns lost; /* the first thread adds those that it learns */
    Ints suspects; /* the boxes pushed last, the latest first */

    /* Set if a group of boxes is found to lose, as losing_groups_last() has it. The caller frees
     * it. */
    Word *culprits;
} Clues;
