/* Shortest walks. A Walker holds the scratch space, so that many short walks cost little. */
#pragma once

#include "base/text.h"
#include "core/position.h"

typedef struct Walker Walker;

Walker *walker_new(const Grid *grid); /* borrows grid, whose boxes may move between walks */
void walker_free(Walker *walker);

/* The number of steps, or -1 if there is no way. Appends them to letters unless that is NULL. */
int walker_walk(Walker *walker, int from, int to, Text *letters);

/* The letters that take the player to a cell, or NULL. */
char *walk_to(const Position *position, int cell);
