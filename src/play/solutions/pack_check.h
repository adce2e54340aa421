/* Making a pack ready for other players: its pars, and what they would find wrong with it. */
#pragma once

#include "formats/model/collection.h"

#include <stdatomic.h>

/* Adds pars and solutions for up to ten seconds. Returns a line for each kind of level that is left
 * without a solution, with their numbers, or NULL if there is none. The caller frees it. */
char *pack_check(Collection *levels, const atomic_bool *cancel);
