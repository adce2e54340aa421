/* Finding a level's par: the fewest pushes and the fewest moves. */
#pragma once

#include "formats/model/collection.h"
#include "solver/query.h"

/* Lowers the entry's par and stores what reaches it. The limits hold for each of three searches.
 * Returns whether both figures are proven. */
bool par_search(Entry *entry, Limits limits);

/* Bounded by work, so that a small level gets the same par on any machine, and without a wait. */
void par_search_briefly(Entry *entry);

/* One search, whose solution is offered for the par. */
SolveStatus par_search_for(Entry *entry, const SokLevel *level, Aim aim, Limits limits);
