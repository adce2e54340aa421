/* An exhaustive search of a small level, played under one extra rule. */
#pragma once

#include "core/position.h"

enum { RESTRICTED_MOST_BOXES = 8, RESTRICTED_MOST_CELLS = 256 /* with the rim */ };

typedef struct {
    uint8_t cell;
    uint8_t mark; /* whatever the rule must remember of it */
} MarkedBox;

typedef struct {
    MarkedBox boxes[RESTRICTED_MOST_BOXES];
    uint8_t count, player;
} MarkedPosition;

typedef struct {
    /* Sees each push once it is made, and may change the marks. NULL allows them all. */
    bool (*allows)(const SokGrid *grid, MarkedPosition *position, int box, SokDirection direction);
    /* Whether a position with every box on a goal counts. NULL counts them all. */
    bool (*wins)(const MarkedPosition *position);
} Restriction;

MarkedPosition restricted_start(const SokPosition *position); /* its marks are all 0 */

/* How many wins there are that differ in their marks, counting up to `most`. */
int restricted_wins(const SokGrid *grid, MarkedPosition start, Restriction rule, int most);
