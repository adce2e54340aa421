/* Timings, and the levels to take them on. */
#pragma once

#include "base/random.h"
#include "base/system.h"

typedef ARRAY(double) Samples;

#define TIMED(samples, ...)                                     \
    do {                                                        \
        double began = system_seconds();                        \
        __VA_ARGS__;                                            \
        ARRAY_PUSH(samples, (system_seconds() - began) * 1000); \
    } while (0)

static inline int compare_samples(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Prints the samples, and forgets them. */
static inline void report(const char *what, Samples *samples, const char *unit)
{
    if (!samples->count)
        return;
    qsort(samples->items, (size_t)samples->count, sizeof(double), compare_samples);
    printf("%-58s median %8.2f %s, worst %8.2f, of %d\n", what, samples->items[samples->count / 2],
           unit, ARRAY_LAST(samples), samples->count);
    fflush(stdout);
    ARRAY_FREE(samples);
}

/* A square hall strewn with pillars and boxes on goals, and one box to move beside the player. */
static inline char *strewn_hall(int side)
{
    Random random = {1};
    Text board = {0};
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            int roll = random_below(&random, 100);
            if (x == 0 || y == 0 || x == side - 1 || y == side - 1)
                text_add_char(&board, '#');
            else if (x < 8 && y < 5)
                text_add_char(&board, (y == 2 ? "#@ $  . " : "        ")[x]);
            else
                text_add(&board, roll < 10 ? "#" : roll < 13 ? "*" : " ");
        }
        text_add_char(&board, '\n');
    }
    return text_take(&board);
}
