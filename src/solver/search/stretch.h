/* The part of a solution that may change, as a level of its own: its goals are where that part
 * leaves the boxes, and the player must finish where the rest of the solution begins. */
#pragma once

#include "solver/search/optimal.h"

typedef struct {
    const SokPosition *start; /* of the whole solution */
    Answer best;              /* the whole solution */
    OptimizeRequest how;
    int moves_after; /* the moves that follow the stretch */
    int pushes_outside;
    SokPosition level;
    int finish;
    Pushes pushes;
    size_t bytes; /* charged to the budget */
} Stretch;

/* Copies the solution. Whether or not it has opened, stretch_close() gives the best one. It fails
 * if the budget has no time or memory for it, or there is nothing to shorten. */
bool stretch_open(Stretch *stretch, const SokPosition *start, const char *letters,
                  OptimizeRequest how, Budget *budget);
Answer stretch_close(Stretch *stretch, Budget *budget);

int64_t stretch_cost(const Stretch *stretch, Measure measure);

/* Takes the pushes, and returns whether they made the solution better. */
bool stretch_offer(Stretch *stretch, Pushes pushes, const Budget *budget);
