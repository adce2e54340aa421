/* The solutions of a level. One is kept if it is the best of its origin in some measure, or if it
 * has been named or imported. All moves here fit the board that is given. */
#pragma once

#include "profile/progress/progress.h"

typedef struct {
    char *letters;
    char *name, *comment; /* or NULL */
    char *date;           /* YYYY-MM-DD; NULL if it is not known */
    SolutionFacts facts;
} Solution;

typedef ARRAY(Solution) Solutions;

Solutions solutions_load(Progress *progress, const char *board); /* by moves, then pushes */
void solution_free(Solution *solution);
void solutions_free(Solutions *solutions);

/* Works out the measures, and dates it today if `dated_today`. False if it does not solve the
 * level. */
bool solution_add(Progress *progress, const SokLevel *level, const char *title,
                  const Solution *solution, bool dated_today);
void solution_change(Progress *progress, const char *board,
                     const Solution *solution); /* its name, credit or keeping */
void solution_delete(Progress *progress, const char *board, const char *letters);

const char *origin_name(Origin origin); /* as in JSON */
