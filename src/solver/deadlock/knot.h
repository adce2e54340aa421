/* Knots: a few boxes round the last move that lose by themselves. Unlike in the relaxed game, a box
 * on a target stays in the way, and a box vanishes only when it can be moved a few cells. That
 * matters where boxes and targets are mingled. What is found is kept as a pattern. */
#pragma once

#include "solver/board/macro.h"
#include "solver/deadlock/corral.h"
#include "solver/deadlock/patterns.h"

typedef struct Knots Knots;

/* Borrows patterns, corrals and macro. */
Knots *knots_new(Way way, Patterns *patterns, Corrals *corrals, Macro *macro);
void knots_free(Knots *knots);

/* Whether a short search proves the position dead. */
bool knots_find(Knots *knots, const Word *boxes, int player, int moved);
