/* The backward search: pulls boxes off their goals, a layer of pushes at a time, and keeps the most
 * tangled position that it meets. */
#pragma once

#include "core/position.h"

#include <stdatomic.h>

typedef struct {
    int tangle; /* an estimate of the rating, from the way that led there; 0 if none was found */
    SokPosition start; /* these two are set only if one was */
    char *solution;
    int64_t work;
} Retreat;

/* It passes over positions more tangled than ceiling, and goes on from `width` of each layer. If
 * it is cancelled it finds none; cancel may be NULL. */
Retreat retreat_from(const SokPosition *packed, int ceiling, int width, const atomic_bool *cancel);
void retreat_free(Retreat *retreat);
