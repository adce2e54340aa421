/* Shortening a solution: a shortest path among the positions near it, which differ from one on it
 * by a box or two moved a few cells. The vicinity widens whenever it has no more to give. */
#pragma once

#include "core/position.h"
#include "solver/query.h"

/* The best found within the limits, and never worse than letters, which solve the position. */
Answer vicinity_search(const SokPosition *position, const char *letters, Aim aim, Limits limits);
