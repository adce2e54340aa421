/* Shortening on several threads. A stretch is cut into parts, and as each part keeps the positions
 * at its two ends, all that they gain can be put together. */
#pragma once

#include "solver/search/stretch.h"

typedef struct {
    int number; /* odd and even rounds cut in different places */
    int threads;
    int widths; /* how many of the vicinity's widths to try */
} ParallelRound;

bool parallel_improve(Stretch *stretch, ParallelRound round,
                      Budget *budget); /* whether it gained */
