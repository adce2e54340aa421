#include "solver/coach/losing_push.h"

#include "base/text.h"
#include "core/moves.h"
#include "solver/coach/verdict.h"

/* Once lost, a game stays lost, so halving finds the turning point. */
LosingPush losing_push_find(const SokLevel *level, const char *letters, bool lost,
                            Knowledge *knowledge, Limits limits)
{
    double deadline = limits_deadline(limits);
    WinnableRange known = knowledge_winnable_range(knowledge, level, letters);
    Ints stops = {0}; /* the moves before each push */
    int winnable = -1, other = 0;
    for (int i = 0; letters[i]; i++) {
        if (!sok_move_is_push(letters[i]))
            continue;
        ARRAY_PUSH(&stops, i);
        winnable += i <= known.winnable_until;
        other += known.lost_from < 0 || i < known.lost_from;
    }
    lost |= known.lost_from >= 0;
    while (other - winnable > 1 && !(limits.cancel && *limits.cancel)) {
        int middle = (winnable + other) / 2;
        char *before = slice_copy((Slice){letters, (size_t)stops.items[middle]});
        Winnability winnability =
            verdict_find(level, before, knowledge,
                         limits_time_share(limits, deadline, other - winnable > 2 ? 0.4 : 1));
        free(before);
        if (winnability == WINNABILITY_WINNABLE) {
            winnable = middle;
        } else {
            other = middle;
            lost = winnability == WINNABILITY_LOST;
        }
    }
    LosingPush turning = {.moves = winnable < 0 ? -1 : stops.items[winnable],
                          .certain = lost && other - winnable == 1};
    ARRAY_FREE(&stops);
    return turning;
}

bool start_is_surely_lost(const SokPosition *start)
{
    Answer answer = solve(start, false, ANY_SOLUTION, (Limits){.steps = 5000, .seconds = 0.1});
    free(answer.letters);
    return answer.status == SOLVE_UNSOLVABLE;
}
