/* Local deadlocks: a few boxes round the last move that lose by themselves. Unlike in the relaxed
 * game, a box on a target stays in the way, and a box vanishes only when it can be moved a few
 * cells. That matters where boxes and targets are mingled. What is found is kept as a pattern. */
#pragma once

#include "solver/board/macro.h"
#include "solver/deadlock/corral.h"
#include "solver/deadlock/patterns.h"

typedef struct LocalDeadlocks LocalDeadlocks;

/* Borrows patterns, corrals and macro. */
LocalDeadlocks *local_deadlocks_new(Way way, Patterns *patterns, Corrals *corrals, Macro *macro);
void local_deadlocks_free(LocalDeadlocks *local_deadlocks);

/* Whether a short search proves the position dead. */
bool local_deadlocks_find(LocalDeadlocks *local_deadlocks, const Word *boxes, int player,
                          int moved);
