/* Shortens the rest of a solution for a few seconds, while the player looks at a hint. The hint's
 * own moves are left alone, so that whoever follows it is on the shorter way. Zeroed, it is idle.
 */
#pragma once

#include "solver/coach/knowledge.h"
#include "solver/optimization.h"

typedef struct {
    Optimization turn;
    bool has_gained; /* in this turn */
    char *settled;   /* moves that a whole turn could not shorten, or NULL */
} HintShortener;

/* The first `kept` moves stay as they are. No turn may be running. */
void hint_shortener_start(HintShortener *shortener, Tasks *tasks, const SokPosition *start,
                          const char *solution, int kept);

/* Adds the latest gain to the knowledge, and returns whether there was one. */
bool hint_shortener_collect(HintShortener *shortener, Knowledge *knowledge);
