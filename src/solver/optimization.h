/* The optimiser at work on a solution, on another thread. It hands over each gain as it comes. */
#pragma once

#include "base/task.h"
#include "solver/solver.h"

typedef struct {
    SokPosition start;
    char *letters; /* as they were given */
    OptimizeRequest request;
    double seconds;
    Gains gains;
    atomic_bool goes_on; /* after those seconds, until it is stopped */
} OptimizationJob;

typedef struct {
    Task *task; /* NULL while it is idle; task_drop() stops it */
    OptimizationJob *job;
} Optimization;

Optimization optimization_start(Tasks *tasks, const SokPosition *start, const char *letters,
                                OptimizeRequest request, double seconds);
char *optimization_take_gain(Optimization *optimization); /* the caller's; NULL if there is none */
