/* How hard a level is: a computed rating, from what its solution needs. It depends on counts and
 * never on the clock, so it is the same on every machine. */
#pragma once

#include "solver/solver.h"

typedef enum { EASY, MEDIUM, HARD, DIFFICULTY_COUNT } Difficulty;
enum { RATING_MEDIUM = 40, RATING_HARD = 75 };
enum { RATING_STEPS = 300000, POLISHING_STEPS = 50000 };

typedef struct {
    Answer answer; /* the rest is zero unless it is solved */
    int changes;   /* of box */
    int returns;   /* changes to a box that has been pushed before */
    int away;      /* pushes that take a box further from the nearest goal */
    int effort;    /* the binary logarithm of the steps that the search took */
    int score;
} Rating;

/* By the solution that pull_search.h finds in RATING_STEPS; the answer has no letters if it finds
 * none. The caller frees them. */
Rating rate_by_pulls(const SokPosition *start, Limits limits);

/* The same for any level, with a polished solution. The solver says whether it can be won, within
 * the limits' steps, and a level that is too much for the pulls is rated by the solver's solution.
 */
Rating rate(const SokPosition *start, Limits limits);
int rating_score(int returns, int away, int effort);
Difficulty rating_difficulty(int score);
const char *difficulty_name(Difficulty difficulty); /* untranslated */
