#include "play/coach/hint_shortener.h"

#include "base/text.h"

static const double turn_seconds = 6;

static bool is_settled(const HintShortener *shortener, const char *rest)
{
    const char *settled = string_or(shortener->settled, "");
    size_t length = strlen(rest), whole = strlen(settled);
    return length <= whole && string_equals(settled + whole - length, rest);
}

void hint_shortener_start(HintShortener *shortener, Tasks *tasks, const SokPosition *start,
                          const char *solution, int kept)
{
    OptimizeRequest request = {.aim = FEWEST_PUSHES, .first = kept};
    shortener->has_gained = false;
    if (!is_settled(shortener, solution + kept))
        shortener->turn = optimization_start(tasks, start, solution, request, turn_seconds);
}

bool hint_shortener_collect(HintShortener *shortener, Knowledge *knowledge)
{
    Optimization *turn = &shortener->turn;
    bool has_ended = task_result(turn->task);
    char *gain = optimization_take_gain(turn);
    bool gained = gain;
    if (gained)
        known_solutions_add(&knowledge->solutions, &turn->job->start, gain);
    free(gain);
    shortener->has_gained |= gained;
    if (has_ended && !shortener->has_gained)
        string_set(&shortener->settled, turn->job->letters);
    if (has_ended)
        task_drop(&turn->task);
    return gained;
}
