#include "play/solutions/shortening.h"

struct ShorteningJob {
    SokPosition start;
    char *letters;
    OptimizeRequest request;
    Gains gains;
    atomic_bool can_be_stopped; /* it is not running on its owner's thread */
};

static const double first_round_seconds = 2;

Shortening shortening_new(Session *session, const char *letters)
{
    SokMeasures measures = sok_moves_measure(letters, false);
    return (Shortening){.session = session,
                        .original = string_copy(letters),
                        .best = string_copy(letters),
                        .before = measures,
                        .after = measures};
}

void shortening_free(Shortening *shortening)
{
    shortening_stop(shortening);
    free(shortening->original);
    free(shortening->best);
}

static void run_round(ShorteningJob *job, Limits limits)
{
    Answer answer = optimize_range(&job->start, job->letters, job->request, limits);
    job->request.end += (int)strlen(answer.letters) - (int)strlen(job->letters);
    string_take(&job->letters, answer.letters);
}

/* The first round ends by itself, as a task must when the system has no thread for it. */
static void run(void *work, const atomic_bool *cancel)
{
    ShorteningJob *job = work;
    run_round(job, (Limits){.seconds = first_round_seconds, .cancel = cancel});
    if (job->can_be_stopped && !*cancel && job->request.end > job->request.first)
        run_round(job, (Limits){.cancel = cancel});
}

static void clear(void *work)
{
    ShorteningJob *job = work;
    sok_position_free(&job->start);
    free(job->letters);
    free(gains_take(&job->gains));
}

void shortening_start(Shortening *shortening, Tasks *tasks, Aim aim, MoveRange range)
{
    static const TaskType type = {.run = run, .clear = clear};
    ShorteningJob *job = NEW(ShorteningJob);
    job->start = sok_position_copy(&shortening->session->level->start);
    job->letters = string_copy(shortening->best);
    job->request =
        (OptimizeRequest){.aim = aim, .first = range.first, .end = range.end, .gains = &job->gains};
    shortening->job = job;
    shortening->task = task_start(tasks, &type, job);
    job->can_be_stopped = true;
}

static bool take_gain(Shortening *shortening)
{
    char *letters = gains_take(&shortening->job->gains);
    if (!letters)
        return false;
    string_take(&shortening->best, letters);
    shortening->after = sok_moves_measure(letters, false);
    shortening->gains++;
    return true;
}

bool shortening_poll(Shortening *shortening)
{
    if (!task_result(shortening->task))
        return shortening->task && take_gain(shortening);
    shortening_stop(shortening);
    return true;
}

void shortening_stop(Shortening *shortening)
{
    if (!shortening->task)
        return;
    take_gain(shortening);
    task_drop(&shortening->task);
    shortening->job = NULL;
    Session *session = shortening->session;
    if (!shortening->gains || !session->pack)
        return;
    session_read_standing(session);
    SolutionFacts facts = {.origin = ORIGIN_SOLVER,
                           .credit = session->standing.solved ? CREDIT_HELPED : CREDIT_NONE};
    session_keep_solution(session, &(Solution){.letters = shortening->best, .facts = facts}, true);
}

int shortening_shared_moves(const Shortening *shortening)
{
    int moves = 0;
    while (shortening->best[moves] && shortening->best[moves] == shortening->original[moves])
        moves++;
    return moves;
}
