/* Solving positions, and shortening solutions. Every answer has been replayed through core. */
#pragma once

#include "solver/optimizer.h"

/* `pushed` says that a push has been made already, so that boxes all on goals are a win. With an
 * aim other than ANY_SOLUTION, a solution is a proven optimum. */
Answer solve(const SokPosition *position, bool pushed, Aim aim, Limits limits);

/* The same for a solution that people will see. The first one found tends to wander, so it is
 * shortened for a while, within the same limits. */
Answer solve_neatly(const SokPosition *position, bool pushed, Aim aim, Limits limits);
