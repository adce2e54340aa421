/* Solving positions, and shortening solutions. Every answer has been replayed through core. */
#pragma once

#include "core/moves.h"

#include <stdatomic.h>

enum { SOLVER_MEMORY_MB = 512, SOLVER_THREAD_LIMIT = 16 };

typedef enum { SOLVE_SOLVED, SOLVE_UNSOLVABLE, SOLVE_TIMEOUT, SOLVE_MEMORY } SolveStatus;
typedef enum { ANY_SOLUTION, FEWEST_MOVES, FEWEST_PUSHES } Aim;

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

/* `pushed` says that a push has been made already, so that boxes all on goals are a win. With an
 * aim other than ANY_SOLUTION, a solution is a proven optimum. */
Answer solve(const SokPosition *position, bool pushed, Aim aim, Limits limits);

/* The best found in the time, and never worse than letters, which must solve the position. */
Answer optimize(const SokPosition *position, const char *letters, Aim aim, Limits limits);
