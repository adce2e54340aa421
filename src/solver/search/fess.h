/* Feature space search (Shoham and Schaeffer, 2020) over macro moves. Each position falls in a cell
 * by its features, such as the boxes packed and the regions of free floor:
 *
 *                  packed 0    1    2
 *     1 region          a    b
 *     2 regions         c    d    e
 *
 * The cells take turns, so e, which has packed most but shut some floor off, cannot starve b. In
 * its turn a cell plays its cheapest untried move; advice and novelty are what make a move cheap.
 */
#pragma once

#include "solver/search/tree.h"

typedef struct Fess Fess;

/* Borrows tree, which goes forward and holds its root.
 *
 * Unless `nearby` is 0, only about so many boxes may follow a move that packs no more than any
 * before it. Such a search is quicker, and cannot prove that there is no solution. */
Fess *fess_new(Tree *tree, int nearby);
void fess_free(Fess *fess);
void fess_take_turn(Fess *fess);

int fess_best(const Fess *fess, int first); /* the most promising node from `first` on; or 0 */
