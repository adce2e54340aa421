/* A short search that proves a few boxes dead, and keeps them as a pattern. It plays an easier
 * game, in which boxes vanish, so what is lost there is lost. The game has two sets of rules.
 *
 * RELAXED: all the boxes play, and one vanishes as soon as it can be taken to a target. That finds
 * boxes that keep each other from the targets. Here no floor is sealed off, no box is frozen, and
 * each has a goal within reach; but no line lets either get to one past the other:
 *
 *     #######
 *     # #   #
 *     #@$$  #
 *     #     #
 *     #. #. #
 *     #######
 *
 * LOCAL: only the boxes nearest to the last move play, and one vanishes when it can be moved a few
 * cells. A box on a target stays in the way, which matters where boxes and targets are mingled. */
#pragma once

#include "solver/board/macro.h"
#include "solver/deadlock/corral.h"
#include "solver/deadlock/patterns.h"

typedef enum { RULES_RELAXED, RULES_LOCAL } PatternRules;
typedef struct PatternSearch PatternSearch;

/* Borrows patterns, corrals and macro. */
PatternSearch *pattern_search_new(Way way, Patterns *patterns, Corrals *corrals, Macro *macro);
void pattern_search_free(PatternSearch *search);

/* Whether it proves the position dead. The frozen boxes must all be on targets. Only the local
 * rules need the box that `moved` last. */
bool pattern_search_run(PatternSearch *search, PatternRules rules, const Word *boxes, int player,
                        int moved);
