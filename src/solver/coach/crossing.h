/* Where a game crosses the known solutions. */
#pragma once

#include "core/level.h"
#include "solver/coach/known_solution.h"

/* The most moves of the game after which it is won or stands on a known solution; or -1. */
int crossing_last(const KnownSolutions *known, const SokLevel *level, const char *letters);
