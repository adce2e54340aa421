/* From the pushes that a search found to moves that a player can make. */
#pragma once

#include "base/text.h"
#include "solver/board/budget.h"
#include "solver/board/maze.h"

/* The pushes with the shortest walks between them, replayed through core in the budget's overtime.
 * SOLVE_UNSOLVABLE if they do not win; SOLVE_MEMORY also if the moves would pass SOK_MOVES_LIMIT.
 */
Answer answer_from_pushes(const SokPosition *position, const Pushes *pushes, const Budget *budget);

/* Its two halves. The first ends with a walk to `finish`, and the second takes the letters. */
SolveStatus answer_add_moves(const SokPosition *position, const Pushes *pushes, int finish,
                             const Budget *budget, Text *letters);
Answer answer_from_letters(const SokPosition *position, char *letters);
