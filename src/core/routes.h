/* Everywhere that one box can be pushed while the others stay, and the best way to each place. */
#pragma once

#include "core/position.h"

typedef struct Routes Routes;

Routes *routes_new(const Position *position, int box);
void routes_free(Routes *routes);

bool routes_reach(const Routes *routes, int cell);
bool routes_any(const Routes *routes);

/* The letters with the fewest pushes, and among those the fewest moves; NULL if out of reach. */
char *routes_path(Routes *routes, int cell);
