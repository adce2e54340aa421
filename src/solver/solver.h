/* Solving positions, and shortening solutions. Every answer has been replayed through core. */
#pragma once

#include "core/moves.h"
#include "solver/query.h"

/* `pushed` says that a push has been made already, so that boxes all on goals are a win. With an
 * aim other than ANY_SOLUTION, a solution is a proven optimum. */
Answer solve(const SokPosition *position, bool pushed, Aim aim, Limits limits);

/* The same for a solution that people will see. The first one found tends to wander, so it is
 * shortened for a while, within the same limits. */
Answer solve_neatly(const SokPosition *position, bool pushed, Aim aim, Limits limits);

/* Any solution, by a weaker search whose steps are the same in every release. */
Answer solve_for_rating(const SokPosition *start, Limits limits);

/* The best found within the limits, and never worse than letters, which must solve the position.
 * With no limit of time it ends when it is cancelled, or has nothing more to try. Ties in moves go
 * by pushes, in pushes by moves, and in box lines by moves and then pushes. */
Answer optimize_range(const SokPosition *position, const char *letters, OptimizeRequest how,
                      Limits limits);

/* The same, for a whole solution that nobody watches. */
Answer optimize(const SokPosition *position, const char *letters, Aim aim, Limits limits);

/* Per cell: the pushes that a lone box needs from there to the nearest goal, or a large number if
 * it can reach none. The caller frees it. */
int *solver_goal_distances(const SokPosition *position);
