#include "solver/guide/advisors.h"

static int take_change(uint32_t *rank, int bits)
{
    int change = (int)(*rank & ((1U << bits) - 1)) - (1 << (bits - 1));
    *rank >>= bits;
    return change;
}

Features candidate_features(Features before, uint32_t rank)
{
    Features after = before;
    take_change(&rank, LENGTH_BITS);
    after.distance += take_change(&rank, DISTANCE_BITS);
    after.blockers += take_change(&rank, BLOCKER_BITS);
    after.doorways += take_change(&rank, DOORWAY_BITS);
    after.stranded += take_change(&rank, STRANDED_BITS);
    after.regions += take_change(&rank, REGION_BITS);
    after.packed -= take_change(&rank, PACKED_BITS);
    return after;
}

RankedMove *advisor_pick(Advisor advisor, RankedMove *candidates, int count, Budget *budget)
{
    RankedMove *best = NULL;
    for (int i = 0; i < count; i++) {
        if (!budget_spend_round(budget, (size_t)i))
            return NULL;
        if (candidates[i].serves >> advisor & 1 && !candidates[i].rejected &&
            (!best || candidates[i].rank < best->rank))
            best = &candidates[i];
    }
    return best;
}
