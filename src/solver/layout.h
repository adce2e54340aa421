/* The biconnected blocks of the free floor, as in core/blocks.h: the player can get round a box on
 * a cell if and only if two of its edges lie in one block. They are found once for a position;
 * lifting a box then only merges the few blocks on the loops that this opens. */
#pragma once

#include "solver/maze.h"

typedef struct {
    const Maze *maze;
    Word *boxes; /* of the position surveyed */
    int regions;
    int *edges; /* per cell and direction: the block, or 0 if it leads to no free floor */
    int *alias; /* per block: the one that it is merged into while a box is lifted */
    Ints merged, floor;
    int lifted;
    int *order, *low, *parent, *block, *region,
        *found; /* per cell; a block is named by its first */

} Layout;

Layout layout_new(const Maze *maze);
void layout_free(Layout *layout);

void layout_survey(Layout *layout, const Word *boxes); /* free if the boxes are as they were */
void layout_lift(Layout *layout, int box);             /* puts back the one lifted before */

static inline int layout_block(const Layout *layout, int cell, SokDirection direction)
{
    return layout->alias[layout->edges[cell * SOK_DIRECTION_COUNT + (int)direction]];
}

/* Into how many parts a box on this cell cuts its region; 0 if it fills the last of it. */
static inline int layout_parts(const Layout *layout, int cell)
{
    int a = layout_block(layout, cell, SOK_LEFT), b = layout_block(layout, cell, SOK_UP),
        c = layout_block(layout, cell, SOK_RIGHT), d = layout_block(layout, cell, SOK_DOWN);
    return (a != 0) + ((b != 0) & (b != a)) + ((c != 0) & (c != a) & (c != b)) +
           ((d != 0) & (d != a) & (d != b) & (d != c));
}
