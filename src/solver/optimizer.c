#include "solver/optimizer.h"

#include "solver/search/parallel_optimizer.h"
#include "solver/search/vicinity_search.h"

enum { PARTS_AHEAD = 2 }; /* a short part affords a wider vicinity than the whole */

static void widen_and_improve(Stretch *stretch, int threads, Budget *budget)
{
    VicinitySearch *search = vicinity_search_new(stretch, budget);
    for (int width = 0, round = 0; width < VICINITY_WIDTHS && !budget->expired;) {
        bool improved = vicinity_search_improve(search, width);
        if (!improved && threads > 1) {
            ParallelRound parts = {.number = round,
                                   .threads = threads,
                                   .widths = MIN(width + 1 + PARTS_AHEAD, VICINITY_WIDTHS)};
            improved = parallel_improve(stretch, parts, budget);
            round++;
        }
        width += !improved;
    }
    vicinity_search_free(search);
}

Answer optimize_range(const SokPosition *position, const char *letters, OptimizeRequest how,
                      Limits limits)
{
    Budget budget = budget_new(limits);
    Stretch stretch;
    if (stretch_open(&stretch, position, letters, how, &budget) &&
        budget_charge_tables(&budget, position->grid.size))
        widen_and_improve(&stretch, MIN(limits.threads, SOLVER_THREAD_LIMIT), &budget);
    Answer best = stretch_close(&stretch, &budget);
    best.steps = budget.steps;
    return best;
}

Answer optimize(const SokPosition *position, const char *letters, Aim aim, Limits limits)
{
    return optimize_range(position, letters, (OptimizeRequest){.aim = aim}, limits);
}
