/* The biconnected blocks of the free floor, from core/blocks.h: the player can get round a box on
 * a cell if and only if two of its edges lie in one block. They are found once for a position;
 * lifting a box then only merges the few blocks on the loops that this opens. */
#pragma once

#include "core/blocks.h"
#include "solver/board/maze.h"

typedef struct {
    const Maze *maze;
    Word *boxes; /* of the position surveyed */
    int regions;
    int *edges; /* per cell and direction: the block, or 0 if it leads to no free floor */
    int *alias; /* per block: the one that it is merged into while a box is lifted */
    Ints merged, floor;
    int lifted;
    Blocks blocks;
} Connectivity;

Connectivity connectivity_new(const Maze *maze);
void connectivity_free(Connectivity *connectivity);

void connectivity_survey(Connectivity *connectivity,
                         const Word *boxes); /* free if the boxes are as they were */
void connectivity_lift(Connectivity *connectivity, int box); /* puts back the one lifted before */

static inline int connectivity_block(const Connectivity *connectivity, int cell,
                                     SokDirection direction)
{
    return connectivity->alias[connectivity->edges[cell * SOK_DIRECTION_COUNT + (int)direction]];
}

/* Into how many parts a box on this cell cuts its region; 0 if it fills the last of it. */
static inline int connectivity_parts(const Connectivity *connectivity, int cell)
{
    int a = connectivity_block(connectivity, cell, SOK_LEFT),
        b = connectivity_block(connectivity, cell, SOK_UP),
        c = connectivity_block(connectivity, cell, SOK_RIGHT),
        d = connectivity_block(connectivity, cell, SOK_DOWN);
    return (a != 0) + ((b != 0) & (b != a)) + ((c != 0) & (c != a) & (c != b)) +
           ((d != 0) & (d != a) & (d != b) & (d != c));
}
