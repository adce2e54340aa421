/* Where props stand: on a few cells outside the walls, on the grid or beyond it. */
#pragma once

#include "core/grid.h"

/* Whether the cell has a prop, if that is `rows` cells high. It then hides nothing of the board. */
bool props_stand_at(const SokGrid *grid, int x, int y, int rows);
