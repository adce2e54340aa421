/* A way back to any position that is known to be winnable. A position is as far from those as the
 * fewest boxes that it has out of place. A move is free if it puts one back, or if it follows a
 * solution onward, until the time comes for a box that has strayed. Any other costs more the
 * further it is from the strays, and the more often it has been tried. */
#pragma once

#include "solver/search/tree.h"

typedef struct Rejoin Rejoin;

/* Borrows tree, which goes forward and holds its root. Unless it `follows`, going on along a
 * solution is a detour like any other. */
Rejoin *rejoin_new(Tree *tree, const NodeStore *winnable, bool follows);
void rejoin_free(Rejoin *rejoin);

/* It does not try every move, so when it has none left its tree is full, and not exhausted. */
void rejoin_take_turn(Rejoin *rejoin);
