/* Makes a start from a finished position. A beam search pulls the boxes off their goals, a layer of
 * pushes at a time, and keeps the position that looks hardest. */
#pragma once

#include "core/position.h"

#include <stdatomic.h>

/* Of a position, and the solution that undoes the pulls that led to it. */
typedef struct {
    int pushes;
    int returns; /* changes to a box that has been pushed before */
    int away;    /* pushes that take a box further from the nearest goal */
    int on_goals;
} ScrambleCounts;

typedef struct {
    int (*estimate)(const ScrambleCounts *counts); /* how hard that looks */
    int ceiling;               /* positions with a higher estimate are passed over */
    int width;                 /* how many positions of each layer to go on from */
    const atomic_bool *cancel; /* may be NULL; a cancelled search finds nothing */
} ScrambleQuery;

typedef struct {
    int estimate;      /* 0 if no position was found */
    SokPosition start; /* these two are set only if one was */
    char *solution;
    int64_t work;
} Scramble;

Scramble scramble_from(const SokPosition *packed, ScrambleQuery query);
void scramble_free(Scramble *scramble);
