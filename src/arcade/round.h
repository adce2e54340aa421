/* What every arcade game has. A seed and the turns made between ticks replay a whole game. */
#pragma once

#include "base/random.h"
#include "core/grid.h"

typedef enum { PHASE_WAITING /* for the first arrow */, PHASE_GOING, PHASE_WON, PHASE_LOST } Phase;

typedef struct {
    SokGrid grid;
    Random random;
    Phase phase;
    int score;
    int eaten; /* the cell where something was eaten in the last tick, or SOK_NO_CELL */
} Round;
