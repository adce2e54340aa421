/* Shortens the rest of a solution for a few seconds, while the player looks at a hint. The hint's
 * own moves are left alone, so that whoever follows it is on the shorter way. Zeroed, it is idle.
 */
#pragma once

#include "base/task.h"
#include "solver/coach/knowledge.h"

typedef struct {
    Task *task;
    struct HintShortenerJob *job; /* the task's */
    char *settled;                /* moves that a whole turn could not shorten, or NULL */
} HintShortener;

/* The first `kept` moves stay as they are. It takes the place of a turn that is still running. */
void hint_shortener_start(HintShortener *hint_shortener, Tasks *tasks, const SokPosition *start,
                          const char *solution, int kept);

/* Adds the latest gain to the knowledge, and returns whether there was one. */
bool hint_shortener_collect(HintShortener *hint_shortener, Knowledge *knowledge);

void hint_shortener_stop(HintShortener *hint_shortener);
void hint_shortener_free(HintShortener *hint_shortener);
