#include "play/polishing.h"

#include "base/text.h"
#include "solver/solver.h"

typedef struct PolishingJob {
    SokPosition start;
    char *letters;
    int kept;
    Gains gains;
    bool has_gained; /* for the owner's thread only */
} PolishingJob;

static const double turn_seconds = 6;

static void run(void *work, const atomic_bool *cancel)
{
    PolishingJob *job = work;
    OptimizeRequest request = {.aim = FEWEST_PUSHES, .first = job->kept, .gains = &job->gains};
    Limits limits = {.seconds = turn_seconds, .cancel = cancel};
    free(optimize_range(&job->start, job->letters, request, limits).letters);
}

static void clear(void *work)
{
    PolishingJob *job = work;
    sok_position_free(&job->start);
    free(job->letters);
    free(gains_take(&job->gains));
}

static bool is_settled(const Polishing *polishing, const char *rest)
{
    const char *settled = string_or(polishing->settled, "");
    size_t length = strlen(rest), whole = strlen(settled);
    return length <= whole && string_equals(settled + whole - length, rest);
}

void polishing_start(Polishing *polishing, Tasks *tasks, const SokPosition *start,
                     const char *solution, int kept)
{
    static const TaskType type = {.run = run, .clear = clear};
    polishing_stop(polishing);
    if (is_settled(polishing, solution + kept))
        return;
    PolishingJob *job = NEW(PolishingJob);
    job->start = sok_position_copy(start);
    job->letters = string_copy(solution);
    job->kept = kept;
    polishing->job = job;
    polishing->task = task_start(tasks, &type, job);
}

bool polishing_collect(Polishing *polishing, Knowledge *knowledge)
{
    PolishingJob *job = polishing->job;
    if (!job)
        return false;
    bool has_ended = task_result(polishing->task);
    char *gain = gains_take(&job->gains);
    bool gained = gain;
    if (gained)
        known_solutions_add(&knowledge->solutions, &job->start, gain);
    free(gain);
    job->has_gained |= gained;
    if (has_ended && !job->has_gained)
        string_set(&polishing->settled, job->letters);
    if (has_ended)
        polishing_stop(polishing);
    return gained;
}

void polishing_stop(Polishing *polishing)
{
    task_drop(&polishing->task);
    polishing->job = NULL;
}

void polishing_free(Polishing *polishing)
{
    polishing_stop(polishing);
    string_set(&polishing->settled, NULL);
}
