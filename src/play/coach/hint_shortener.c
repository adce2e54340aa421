#include "play/coach/hint_shortener.h"

#include "base/text.h"
#include "solver/solver.h"

typedef struct HintShortenerJob {
    SokPosition start;
    char *letters;
    int kept;
    Gains gains;
    bool has_gained; /* for the owner's thread only */
} HintShortenerJob;

static const double turn_seconds = 6;

static void run(void *work, const atomic_bool *cancel)
{
    HintShortenerJob *job = work;
    OptimizeRequest request = {.aim = FEWEST_PUSHES, .first = job->kept, .gains = &job->gains};
    Limits limits = {.seconds = turn_seconds, .cancel = cancel};
    free(optimize_range(&job->start, job->letters, request, limits).letters);
}

static void clear(void *work)
{
    HintShortenerJob *job = work;
    sok_position_free(&job->start);
    free(job->letters);
    free(gains_take(&job->gains));
}

static bool is_settled(const HintShortener *hint_shortener, const char *rest)
{
    const char *settled = string_or(hint_shortener->settled, "");
    size_t length = strlen(rest), whole = strlen(settled);
    return length <= whole && string_equals(settled + whole - length, rest);
}

void hint_shortener_start(HintShortener *hint_shortener, Tasks *tasks, const SokPosition *start,
                          const char *solution, int kept)
{
    static const TaskType type = {.run = run, .clear = clear};
    hint_shortener_stop(hint_shortener);
    if (is_settled(hint_shortener, solution + kept))
        return;
    HintShortenerJob *job = NEW(HintShortenerJob);
    job->start = sok_position_copy(start);
    job->letters = string_copy(solution);
    job->kept = kept;
    hint_shortener->job = job;
    hint_shortener->task = task_start(tasks, &type, job);
}

bool hint_shortener_collect(HintShortener *hint_shortener, Knowledge *knowledge)
{
    HintShortenerJob *job = hint_shortener->job;
    if (!job)
        return false;
    bool has_ended = task_result(hint_shortener->task);
    char *gain = gains_take(&job->gains);
    bool gained = gain;
    if (gained)
        known_solutions_add(&knowledge->solutions, &job->start, gain);
    free(gain);
    job->has_gained |= gained;
    if (has_ended && !job->has_gained)
        string_set(&hint_shortener->settled, job->letters);
    if (has_ended)
        hint_shortener_stop(hint_shortener);
    return gained;
}

void hint_shortener_stop(HintShortener *hint_shortener)
{
    task_drop(&hint_shortener->task);
    hint_shortener->job = NULL;
}

void hint_shortener_free(HintShortener *hint_shortener)
{
    hint_shortener_stop(hint_shortener);
    string_set(&hint_shortener->settled, NULL);
}
