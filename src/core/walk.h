/* Shortest walks. A walker holds the scratch space, so that many short walks cost little. */
#pragma once

#include "position.h"

SOK_BEGIN_DECLS

typedef struct SokWalker SokWalker;

/* Borrows grid, whose boxes may move between walks. */
SokWalker *sok_walker_new(const SokGrid *grid);
void sok_walker_free(SokWalker *walker);

/* The number of steps, or -1 if there is no way. */
int sok_walker_walk(SokWalker *walker, int from, int to);
/* The steps of the last walk. They belong to the walker, and the next walk replaces them. */
const char *sok_walker_letters(const SokWalker *walker);

/* The letters that take the player to a cell, or NULL. */
char *sok_walk_to(const SokPosition *position, int cell);

SOK_END_DECLS
