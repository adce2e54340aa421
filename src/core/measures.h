/* The six ways in which experts count a solution. */
#pragma once

#include "moves.h"

SOK_BEGIN_DECLS

typedef enum {
    SOK_MEASURE_MOVES,
    SOK_MEASURE_PUSHES,
    SOK_MEASURE_BOX_LINES,        /* runs of pushes with no turn or walk between them */
    SOK_MEASURE_BOX_CHANGES,      /* pushes of a box other than the last one pushed */
    SOK_MEASURE_PUSHING_SESSIONS, /* runs of pushes with no walk between them */
    SOK_MEASURE_PLAYER_LINES,     /* runs of steps in one direction */
    SOK_MEASURE_COUNT
} SokMeasure;

typedef struct {
    int of[SOK_MEASURE_COUNT];
} SokMeasures;

/* Of bare letters whose capitals are the pushes or, in a reverse game, the pulls. */
SokMeasures sok_moves_measure(const char *letters, bool reverse);

SOK_END_DECLS
