#include "solver/optimization.h"

#include "base/text.h"

/* The first round ends by itself, as a task must when the system has no thread for it. Its owner
 * can set `goes_on` in time only if it does have one. */
static void run(void *work, const atomic_bool *cancel)
{
    OptimizationJob *job = work;
    Limits limits = {.seconds = job->seconds, .cancel = cancel};
    char *shorter = optimize_range(&job->start, job->letters, job->request, limits).letters;
    job->request.end += (int)strlen(shorter) - (int)strlen(job->letters);
    if (job->goes_on && !*cancel && job->request.end > job->request.first)
        free(
            optimize_range(&job->start, shorter, job->request, (Limits){.cancel = cancel}).letters);
    free(shorter);
}

static void clear(void *work)
{
    OptimizationJob *job = work;
    sok_position_free(&job->start);
    free(job->letters);
    free(gains_take(&job->gains));
}

Optimization optimization_start(Tasks *tasks, const SokPosition *start, const char *letters,
                                OptimizeRequest request, double seconds)
{
    static const TaskType type = {.run = run, .clear = clear};
    OptimizationJob *job = NEW(OptimizationJob);
    job->start = sok_position_copy(start);
    job->letters = string_copy(letters);
    job->request = request;
    job->request.gains = &job->gains;
    job->seconds = seconds;
    return (Optimization){.task = task_start(tasks, &type, job), .job = job};
}

char *optimization_take_gain(Optimization *optimization)
{
    return optimization->task ? gains_take(&optimization->job->gains) : NULL;
}
