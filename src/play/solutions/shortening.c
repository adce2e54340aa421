#include "play/solutions/shortening.h"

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

void shortening_start(Shortening *shortening, Tasks *tasks, Aim aim, MoveRange range)
{
    OptimizeRequest request = {.aim = aim, .first = range.first, .end = range.end};
    shortening->optimization = optimization_start(tasks, &shortening->session->level->start,
                                                  shortening->best, request, first_round_seconds);
    shortening->optimization.job->goes_on = true;
}

static bool take_gain(Shortening *shortening)
{
    char *letters = optimization_take_gain(&shortening->optimization);
    if (!letters)
        return false;
    string_take(&shortening->best, letters);
    shortening->after = sok_moves_measure(letters, false);
    shortening->gains++;
    return true;
}

bool shortening_poll(Shortening *shortening)
{
    if (!task_result(shortening->optimization.task))
        return take_gain(shortening);
    shortening_stop(shortening);
    return true;
}

void shortening_stop(Shortening *shortening)
{
    if (!shortening->optimization.task)
        return;
    take_gain(shortening);
    task_drop(&shortening->optimization.task);

    Session *session = shortening->session;
    if (!shortening->gains || !session->pack)
        return;
    session_read_standing(session);
    session_keep_letters(session, shortening->best, ORIGIN_SOLVER,
                         session->standing.solved ? CREDIT_HELPED : CREDIT_NONE);
}

int shortening_shared_moves(const Shortening *shortening)
{
    int most =
        MIN(shortening->before.of[SOK_MEASURE_MOVES], shortening->after.of[SOK_MEASURE_MOVES]);
    return moves_in_common(shortening->best, shortening->original, most);
}
