/* Feature space search (Shoham and Schaeffer, 2020) over macro moves. In its turn a cell plays its
 * cheapest untried move; advice and novelty are what make a move cheap. */
#pragma once

#include "solver/plan.h"
#include "solver/tree.h"

enum { NO_PLAN = -1 };

/* What each costs, on a scale where packing a box gains 100. */
typedef struct {
    int region, doorway, blocker, stranded;
} Weights;

typedef struct {
    int plan; /* which variant, or NO_PLAN */
    Weights weights;
    int proving;      /* the percentage of its steps that may go to looking for tangles */
    bool keeps_worse; /* a position worse than its parent stays in the parent's cell */
} Taste;

typedef struct Fess Fess;

Fess *fess_new(Tree *tree, Taste taste,
               const Trail *trail); /* borrows tree, which holds its roots */
void fess_free(Fess *fess);
void fess_take_turn(Fess *fess);

/* The way to its most promising position. It is empty unless that is better than the last given. */
Trail fess_take_trail(Fess *fess);
