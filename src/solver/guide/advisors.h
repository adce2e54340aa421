/* Each advisor names at most one move, which the search then tries at no cost. */
#pragma once

#include "solver/board/node_store.h"
#include "solver/guide/features.h"

/* A rank packs the changes that a move makes into one number, in fields of these widths. */
enum {
    PACKED_BITS = 3,
    REGION_BITS = 3,
    STRANDED_BITS = 2,
    DOORWAY_BITS = 2,
    BLOCKER_BITS = 2,
    DISTANCE_BITS = 7,
    LENGTH_BITS = 3,
    RANK_BITS = PACKED_BITS + REGION_BITS + STRANDED_BITS + DOORWAY_BITS + BLOCKER_BITS +
                DISTANCE_BITS + LENGTH_BITS
};

typedef enum {
    ADVISOR_PACK,
    ADVISOR_JOIN,
    ADVISOR_DOORWAY,
    ADVISOR_UNBLOCK,
    ADVISOR_RESCUE,
    ADVISOR_COUNT
} Advisor;

typedef struct {
    BoxMove move;
    uint32_t rank;
    uint8_t serves; /* a bit for each Advisor */
    bool advised, rejected;
} RankedMove;

/* The best candidate, not yet rejected, that serves the advisor's purpose; or NULL, as also
 * when time runs out. */
RankedMove *advisor_pick(Advisor advisor, RankedMove *candidates, int count, Budget *budget);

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
    uint32_t rank = rank_with(0, before.packed - after.packed, PACKED_BITS);
    rank = rank_with(rank, after.regions - before.regions, REGION_BITS);
    rank = rank_with(rank, after.stranded - before.stranded, STRANDED_BITS);
    rank = rank_with(rank, after.doorways - before.doorways, DOORWAY_BITS);
    rank = rank_with(rank, after.blockers - before.blockers, BLOCKER_BITS);
    rank = rank_with(rank, after.distance - before.distance, DISTANCE_BITS);
    return rank_with(rank, steps - 5, LENGTH_BITS);
}
