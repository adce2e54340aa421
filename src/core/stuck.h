/* Quick proofs that a position cannot be won. They miss some lost positions, and are never wrong.
 */
#pragma once

#include "base/array.h"
#include "core/position.h"

typedef enum { STUCK_NO, STUCK_DEAD_CELL, STUCK_FROZEN, STUCK_UNMATCHED } Stuck;

/* Per cell: whether a lone box there could reach a goal. The caller frees it. */
bool *stuck_live_cells(const Grid *grid);

/* Replaces culprits with the cells of the boxes at fault. */
Stuck stuck_check(const Position *position, const bool *live, Ints *culprits);
