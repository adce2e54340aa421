#include "solver/advice.h"

#include "base/text.h"
#include "core/moves.h"
#include "solver/verdict.h"

static bool is_cancelled(Limits limits)
{
    return limits.cancel && *limits.cancel;
}

/* Once lost, a game stays lost, so halving finds the turning point. */
Turning advice_find_turning(const SokLevel *level, const char *letters, bool lost,
                            Knowledge *knowledge, Limits limits)
{
    double deadline = limits_deadline(limits);
    Fate fate = knowledge_fate(knowledge, level, letters);
    Ints stops = {0}; /* the moves before each push */
    int winnable = -1, other = 0;
    for (int i = 0; letters[i]; i++) {
        if (!sok_move_is_push(letters[i]))
            continue;
        ARRAY_PUSH(&stops, i);
        winnable += i <= fate.winnable_until;
        other += fate.lost_from < 0 || i < fate.lost_from;
    }
    lost |= fate.lost_from >= 0;
    while (other - winnable > 1 && !is_cancelled(limits)) {
        int middle = (winnable + other) / 2;
        char *before = slice_copy((Slice){letters, (size_t)stops.items[middle]});
        Outlook outlook =
            verdict_find(level, before, knowledge,
                         limits_time_share(limits, deadline, other - winnable > 2 ? 0.4 : 1));
        free(before);
        if (outlook == OUTLOOK_WINNABLE) {
            winnable = middle;
        } else {
            other = middle;
            lost = outlook == OUTLOOK_LOST;
        }
    }
    Turning turning = {.moves = winnable < 0 ? -1 : stops.items[winnable],
                       .certain = lost && other - winnable == 1};
    ARRAY_FREE(&stops);
    return turning;
}

bool advice_is_surely_lost(const SokPosition *start)
{
    Answer answer = solve(start, false, ANY_SOLUTION, (Limits){.steps = 5000, .seconds = 0.1});
    free(answer.letters);
    return answer.status == SOLVE_UNSOLVABLE;
}
