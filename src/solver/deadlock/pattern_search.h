/* A short search that proves a few boxes dead, and keeps them as a pattern. It plays an easier
 * game, so what is lost there is lost: only the boxes nearest to the last move play, and one
 * vanishes when it can be moved a few cells. A box on a target stays in the way, which matters
 * where boxes and targets are mingled. */
#pragma once

#include "solver/board/macro.h"
#include "solver/deadlock/corral.h"
#include "solver/deadlock/patterns.h"

typedef struct PatternSearch PatternSearch;

/* Borrows patterns, corrals and macro. */
PatternSearch *pattern_search_new(Way way, Patterns *patterns, Corrals *corrals, Macro *macro);
void pattern_search_free(PatternSearch *search);

/* Whether it proves the position dead, by the boxes round the one that `moved` last. */
bool pattern_search_run(PatternSearch *search, const Word *boxes, int player, int moved);
