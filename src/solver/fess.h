/* Feature space search (Shoham and Schaeffer, 2020) over macro moves. In its turn a cell plays its
 * cheapest untried move; advice and novelty are what make a move cheap. */
#pragma once

#include "solver/tree.h"

enum { NO_PLAN = -1 };

typedef struct {
    int plan;         /* which variant, or NO_PLAN */
    bool keeps_worse; /* a position worse than its parent stays in the parent's cell */
    int proving;      /* the percentage of its steps that may go to looking for tangles */
} Taste;

typedef struct Fess Fess;

Fess *fess_new(Tree *tree, Taste taste); /* borrows tree, which holds its roots */
void fess_free(Fess *fess);
void fess_take_turn(Fess *fess);
