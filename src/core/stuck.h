/* Quick proofs that a position cannot be won. They miss some lost positions, and are never wrong.
 */
#pragma once

#include "position.h"

SOK_BEGIN_DECLS

typedef enum { SOK_STUCK_NO, SOK_STUCK_DEAD_CELL, SOK_STUCK_FROZEN, SOK_STUCK_UNMATCHED } SokStuck;

/* Per cell: whether a lone box there could reach a goal. The caller frees it. */
bool *sok_stuck_live_cells(const SokGrid *grid);

/* Replaces culprits with the cells of the boxes at fault. */
SokStuck sok_stuck_check(const SokPosition *position, const bool *live, SokCells *culprits);

SOK_END_DECLS
