/* Shortest walks. A Walker holds the scratch space, so that many short walks cost little. */
#pragma once

#include "base/text.h"
#include "core/position.h"

typedef struct SokWalker SokWalker;

SokWalker *
sok_walker_new(const SokGrid *grid); /* borrows grid, whose boxes may move between walks */
void sok_walker_free(SokWalker *walker);

/* The number of steps, or -1 if there is no way. Appends them to letters unless that is NULL. */
int sok_walker_walk(SokWalker *walker, int from, int to, Text *letters);

/* The letters that take the player to a cell, or NULL. */
char *sok_walk_to(const SokPosition *position, int cell);
