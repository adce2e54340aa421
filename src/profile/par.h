/* The result to aim for, from a note such as "Par: 33/8" (moves/pushes), and the stars for it. */
#pragma once

#include "formats/collection.h"
#include "profile/progress.h"

typedef struct {
    int moves, pushes;
} Par; /* zero if the level has none */

Par par_of(const Entry *entry);

/* One for solving, one for par in pushes, and one for par in moves. Help earns only the first. */
int par_stars(Par par, Standing standing);
