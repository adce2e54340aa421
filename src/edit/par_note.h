/* A level's par, kept in step with the solutions that it stores. */
#pragma once

#include "profile/progress/par.h"

/* Each returns whether the level changed. Letters that do not solve it change nothing. */
bool par_note_offer(Entry *entry, const char *letters); /* kept if they beat the par, or make one */
bool par_note_keep_own(Entry *entry, const char *letters); /* kept in place of the last such win */

bool par_note_lower(Entry *entry, Par result); /* in whichever measure the result beats it */
