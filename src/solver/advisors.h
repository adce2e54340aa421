/* Each advisor names at most one move, which the search then tries at no cost. */
#pragma once

#include "solver/features.h"
#include "solver/store.h"

enum { RANK_BITS = 22 };

typedef enum {
    ADVISOR_PACK,
    ADVISOR_JOIN,
    ADVISOR_DOORWAY,
    ADVISOR_UNBLOCK,
    ADVISOR_RESCUE,
    ADVISOR_COUNT
} Advisor;

typedef struct {
    Move move;
    uint32_t rank;
    uint8_t serves; /* a bit for each Advisor */
    bool advised, rejected;
} Candidate;

/* The best candidate, not yet rejected, that serves the advisor's purpose; or NULL, as also
 * when time runs out. */
Candidate *advisor_pick(Advisor advisor, Candidate *candidates, int count, Budget *budget);

/* The features that a ranked move leads to, as nearly as its rank records them. */
Features candidate_features(Features before, uint32_t rank);

static inline uint8_t advisors_for(Features now, Features after)
{
    bool keeps_packed = after.packed >= now.packed,
         harmless = keeps_packed && after.regions <= now.regions;
    return (uint8_t)((after.packed > now.packed) << ADVISOR_PACK |
                     (after.regions < now.regions) << ADVISOR_JOIN |
                     (harmless && after.doorways < now.doorways) << ADVISOR_DOORWAY |
                     (harmless && after.blockers < now.blockers) << ADVISOR_UNBLOCK |
                     (keeps_packed && after.stranded < now.stranded) << ADVISOR_RESCUE);
}

static inline uint32_t rank_with(uint32_t rank, int change, int bits)
{
    return rank << bits | (uint32_t)CLAMP(change + (1 << (bits - 1)), 0, (1 << bits) - 1);
}

/* The changes that a move makes, most important first. Lower is better. */
static inline uint32_t candidate_rank(Features before, Features after, int steps)
{
    uint32_t rank = rank_with(0, before.packed - after.packed, 3);
    rank = rank_with(rank, after.regions - before.regions, 3);
    rank = rank_with(rank, after.stranded - before.stranded, 2);
    rank = rank_with(rank, after.doorways - before.doorways, 2);
    rank = rank_with(rank, after.blockers - before.blockers, 2);
    rank = rank_with(rank, after.distance - before.distance, 7);
    return rank_with(rank, steps - 5, 3);
}
