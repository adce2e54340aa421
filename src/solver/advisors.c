#include "solver/advisors.h"

static uint32_t field(int change, int bits)
{
    return (uint32_t)CLAMP(change + (1 << (bits - 1)), 0, (1 << bits) - 1);
}

uint32_t candidate_rank(Features before, Features after, int steps)
{
    return field(before.packed - after.packed, 3) << 21 |
           field(after.regions - before.regions, 3) << 18 |
           field(after.stranded - before.stranded, 2) << 16 |
           field(after.doorways - before.doorways, 2) << 14 |
           field(after.blockers - before.blockers, 2) << 12 |
           field(after.distance - before.distance, 7) << 5 | (uint32_t)MIN(steps, 31);
}

static int cells_apart(const Maze *maze, int a, int b)
{
    return abs(a % maze->stride - b % maze->stride) + abs(a / maze->stride - b / maze->stride);
}

/* Whether the move takes a box away from beside one that is in the way and cannot be moved. */
static bool clears_the_way(const Surveyor *surveyor, Move move)
{
    const Maze *maze = surveyor->maze;
    for (int near = 0; near < 9; near++) {
        int cell = (int)move.from + (near / 3 - 1) * maze->stride + near % 3 - 1;
        if (cell != move.from && bits_has(surveyor->loose, cell) &&
            features_is_blocker(surveyor, cell, NO_CELL) && cells_apart(maze, cell, move.to) > 2)
            return true;
    }
    return false;
}

static bool serves(Advisor advisor, const Surveyor *surveyor, const Candidate *candidate)
{
    Features now = surveyor->now, after = candidate->after;
    bool harmless = after.packed >= now.packed && after.regions <= now.regions;
    switch (advisor) {
    case ADVISOR_PACK:
        return after.packed > now.packed;
    case ADVISOR_JOIN:
        return after.regions < now.regions;
    case ADVISOR_DOORWAY:
        return harmless && after.doorways < now.doorways;
    case ADVISOR_UNBLOCK:
        return harmless && after.blockers < now.blockers;
    case ADVISOR_RESCUE:
        return after.packed >= now.packed && after.stranded < now.stranded;
    case ADVISOR_EXPLORE:
        return harmless && candidate->opens && after.regions == now.regions;
    default:
        return harmless && after.blockers <= now.blockers &&
               clears_the_way(surveyor, candidate->move);
    }
}

Candidate *advisor_pick(Advisor advisor, const Surveyor *surveyor, Candidate *candidates, int count)
{
    Candidate *best = NULL;
    for (int i = 0; i < count; i++)
        if (!candidates[i].rejected && (!best || candidates[i].rank < best->rank) &&
            serves(advisor, surveyor, &candidates[i]))
            best = &candidates[i];
    return best;
}
