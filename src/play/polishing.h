/* Shortens the rest of a solution for a few seconds, while the player looks at a hint. The hint's
 * own moves are left alone, so that whoever follows it is on the shorter way. Zeroed, it is idle.
 */
#pragma once

#include "play/task.h"
#include "solver/knowledge.h"

typedef struct {
    Task *task;
    struct PolishingJob *job; /* the task's */
    char *settled;            /* moves that a whole turn could not shorten, or NULL */
} Polishing;

/* The first `kept` moves stay as they are. It takes the place of a turn that is still running. */
void polishing_start(Polishing *polishing, Tasks *tasks, const SokPosition *start,
                     const char *solution, int kept);

/* Adds the latest gain to the knowledge, and returns whether there was one. */
bool polishing_collect(Polishing *polishing, Knowledge *knowledge);

void polishing_stop(Polishing *polishing);
void polishing_free(Polishing *polishing);
