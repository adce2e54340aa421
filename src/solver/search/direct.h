/* On a large open board, listing every place that a box can go takes far longer than the level
 * deserves. So first each goal is given the first box that can be taken straight to it. */
#pragma once

#include "solver/search/tree.h"

/* The tree goes forward and holds its root. It is left met or spent, unless memory runs out. */
void direct_search(Tree *tree);
