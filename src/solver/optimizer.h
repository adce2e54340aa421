/* Shortening a solution. It searches the positions near the solution for a better way through them,
 * and widens that vicinity whenever it has no more to give. */
#pragma once

#include "core/moves.h"
#include "solver/query.h"

/* The best found within the limits, and never worse than letters, which must solve the position.
 * With no limit of time it ends when it is cancelled, or has nothing more to try. Ties in moves go
 * by pushes, in pushes by moves, and in box lines by moves and then pushes. */
Answer optimize_range(const SokPosition *position, const char *letters, OptimizeRequest how,
                      Limits limits);

/* The same, for a whole solution that nobody watches. */
Answer optimize(const SokPosition *position, const char *letters, Aim aim, Limits limits);
