/* What the solver is asked, and what it answers. */
#pragma once

#include <stdatomic.h>
#include <stdint.h>

enum { SOLVER_MEMORY_MB = 512, SOLVER_THREAD_LIMIT = 16 };

typedef enum { SOLVE_SOLVED, SOLVE_UNSOLVABLE, SOLVE_TIMEOUT, SOLVE_MEMORY } SolveStatus;
typedef enum { ANY_SOLUTION, FEWEST_MOVES, FEWEST_PUSHES, FEWEST_BOX_LINES } Aim;

typedef struct {
    double seconds; /* 0 for no limit */
    int64_t steps;  /* 0 for no limit. Unlike time, it gives the same result on every machine */
    int memory_mb;  /* 0 for SOLVER_MEMORY_MB */
    int threads;
    const atomic_bool *cancel; /* may be NULL; a cancelled search says SOLVE_TIMEOUT */
} Limits;

typedef struct {
    SolveStatus status;
    char *letters; /* the caller's; NULL unless it is solved */
    int moves, pushes;
    int64_t steps; /* positions looked at */
} Answer;

/* Hands the latest of a run of better solutions to another thread. A zeroed one is empty, and its
 * owner empties it with gains_take() at the end. */
typedef struct {
    _Atomic(char *) latest;
} Gains;

typedef struct {
    Aim aim;
    int first, end; /* only these moves may change, counted from 0; an end of 0 is the solution's */
    Gains *gains;   /* may be NULL */
} OptimizeRequest;

void gains_post(Gains *gains, const char *letters);
char *gains_take(Gains *gains); /* the caller's; NULL if none has come since the last call */

/* When the limits' time is up, by system_seconds(), if it starts now. */
double limits_deadline(Limits limits);

/* The limits for a search that may have a share of the time that is left until a deadline. */
Limits limits_time_share(Limits limits, double deadline, double share);
