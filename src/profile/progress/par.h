/* The results to aim for, from a note such as "Par: 33/8" (moves/pushes), and the stars for them.
 */
#pragma once

#include "formats/model/collection.h"
#include "profile/progress/progress.h"

typedef struct {
    int moves, pushes;
} Par; /* zero if the level has none */

/* Each is a star, and is kept from whichever run earned it. Help earns only the first. */
typedef enum { AWARD_SOLVED, AWARD_PUSHES, AWARD_MOVES, AWARD_COUNT } Award;

Par par_of(const Entry *entry);

bool par_is_held(Par par, Standing standing, Award award);
int par_stars(Par par, Standing standing);

/* The level's own solutions make par in pushes and par in moves, but none of them makes both. */
bool par_takes_two_runs(const Entry *entry, const SokLevel *level);
