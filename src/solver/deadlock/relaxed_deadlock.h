/* Boxes that keep each other from the targets. They are found in a relaxed game, where a box
 * vanishes as soon as it can be taken to a target. What is lost even there is lost, and is pared
 * down to the boxes that matter and kept as a pattern. Here no floor is sealed off, no box is
 * frozen, and each has a goal within reach; but no line lets either get to one past the other:
 *
 *     #######
 *     # #   #
 *     #@$$  #
 *     #     #
 *     #. #. #
 *     #######
 */
#pragma once

#include "solver/board/macro.h"
#include "solver/deadlock/corral.h"
#include "solver/deadlock/patterns.h"

typedef struct RelaxedDeadlock RelaxedDeadlock;

/* Borrows patterns, corrals and macro. */
RelaxedDeadlock *relaxed_deadlock_new(Way way, Patterns *patterns, Corrals *corrals, Macro *macro);
void relaxed_deadlock_free(RelaxedDeadlock *relaxed);

/* Whether a short search proves the position dead. Its frozen boxes must all be on targets. */
bool relaxed_deadlock_find(RelaxedDeadlock *relaxed, const Word *boxes, int player);
