/* Solutions already known, and the hints that they give from any position that lies on one. */
#pragma once

#include "base/array.h"
#include "core/position.h"

struct Budget;

typedef struct {
    SokPosition start;
    char *letters;
} KnownSolution;
typedef ARRAY(KnownSolution) KnownSolutions;

/* One box's whole journey. */
typedef struct {
    Ints cells;    /* that the box stands on, from where it is to where it goes */
    char *letters; /* the walk to it, and its pushes */
} Hint;

void known_solutions_add(KnownSolutions *known, const SokPosition *start,
                         const char *letters); /* copies both */
void known_solutions_merge(KnownSolutions *into, const KnownSolutions *others);
void known_solutions_free(KnownSolutions *known);

/* The letters that win from position by the fewest pushes, or NULL if it lies on none of them.
 * Since each hint leaves fewer, following hints cannot go round in circles. */
char *known_solutions_follow(const KnownSolutions *known, const SokPosition *position);

/* Whether position lies on a known solution. False if time runs out first. */
bool known_solutions_pass_through(const KnownSolutions *known, const SokPosition *position,
                                  struct Budget *budget);

Hint hint_new(const SokPosition *position, const char *solution);
void hint_free(Hint *hint);
