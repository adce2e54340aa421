/* Tangles: boxes that keep each other from the targets. They are found in an easier game, where a
 * box vanishes as soon as it can be taken to a target. What is lost even there is lost, and is
 * pared down to the boxes that matter and kept as a pattern. */
#pragma once

#include "solver/corral.h"
#include "solver/macro.h"
#include "solver/patterns.h"

typedef struct Tangles Tangles;

Tangles *tangles_new(Way way, Patterns *patterns, Corrals *corrals,
                     Macro *macro); /* borrows all three */
void tangles_free(Tangles *tangles);

/* Whether a short search proves the position dead. Its frozen boxes must all be on targets. */
bool tangles_find(Tangles *tangles, const Word *boxes, int player);
