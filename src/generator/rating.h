/* How hard a level is: a computed rating, from what its solution needs. It depends on counts and
 * never on the clock, so it is the same on every machine. */
#pragma once

#include "solver/solver.h"

typedef enum { EASY, MEDIUM, HARD, DIFFICULTY_COUNT } Difficulty;
enum { RATING_MEDIUM = 40, RATING_HARD = 75 };

typedef struct {
    Answer answer; /* the rest is zero unless it is solved */
    bool proven;   /* no solution has fewer pushes */
    int changes;   /* of box */
    int returns;   /* changes to a box that has been pushed before */
    int away;      /* pushes that take a box further from the nearest goal */
    int effort;    /* the binary logarithm of the steps that the solver took */
    int score;
} Rating;

/* The limits' steps bound each of its searches, and their time all together. The caller frees
 * answer.letters. */
Rating rate(const SokPosition *start, Limits limits);
int rating_score(int returns, int away, int effort);
Difficulty rating_difficulty(int score);
const char *difficulty_name(Difficulty difficulty); /* untranslated */
