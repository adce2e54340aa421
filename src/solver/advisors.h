/* Each advisor names at most one move, which the search then tries at no cost. */
#pragma once

#include "solver/features.h"
#include "solver/store.h"

typedef struct {
    Move move;
    Features after;
    uint32_t rank; /* lower is better */
    bool opens;    /* lifting its box gives the player new ground */
    bool advised, rejected;
} Candidate;

typedef enum {
    ADVISOR_PACK,
    ADVISOR_JOIN,
    ADVISOR_DOORWAY,
    ADVISOR_UNBLOCK,
    ADVISOR_RESCUE,
    ADVISOR_EXPLORE,
    ADVISOR_CLEAR,
    ADVISOR_COUNT
} Advisor;

uint32_t candidate_rank(Features before, Features after, int steps);

/* The best candidate, not yet rejected, that serves the advisor's purpose; or NULL. */
Candidate *advisor_pick(Advisor advisor, const Surveyor *surveyor, Candidate *candidates,
                        int count);
