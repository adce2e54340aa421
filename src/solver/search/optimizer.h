/* Shortening a solution: a vicinity search that widens whenever it has no more to give. */
#pragma once

#include "core/position.h"
#include "solver/query.h"

Answer optimizer_run(const SokPosition *position, const char *letters, OptimizeRequest how,
                     Limits limits);
