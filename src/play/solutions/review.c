/* The task first tries to prove the fewest moves, then shortens the player's game, and spends what
 * time is left on the proof again. Each shorter solution is laid beside the player's own to find
 * its detours (detours.h), and the result so far is posted for the window to take. */
#include "play/solutions/review.h"

#include "base/system.h"
#include "play/solutions/solution_list.h"
#include "solver/solver.h"

/* The optimiser, given a whole solution, may reorder it until it shares no position with the
 * player's. So it is first given a window of moves at a time, which keeps each gain in one place.
 */
static const int window_widths[] = {40, 100, 250};

/* Each is of the time that is left. */
static const double proof_share = 0.12, windows_share = 0.25, whole_share = 0.5;
static const double least_window_seconds = 0.01;

struct ReviewJob {
    SokPosition start;
    char *own;
    ReviewResult best; /* but for its detours */
    Detours detours;   /* all that have been seen */
    double deadline;
    const atomic_bool *cancel;
    _Atomic(ReviewResult *) news;
};

static void result_clear(ReviewResult *result)
{
    free(result->shortest);
    detours_free(&result->worst);
}

static void drop_news(ReviewResult *news)
{
    if (news)
        result_clear(news);
    free(news);
}

static void learn_from(ReviewJob *job, const char *solution)
{
    if (strlen(solution) < strlen(job->best.shortest)) {
        string_set(&job->best.shortest, solution);
        job->best.whose = SHORTEST_IS_OTHER;
        job->best.is_new = true;
    }
    if (strlen(solution) < strlen(job->own))
        detours_find(&job->detours, &job->start, job->own, solution);
    ReviewResult *news = alloc_copy(&job->best, sizeof job->best);
    news->shortest = string_copy(job->best.shortest);
    news->worst = detours_worst(&job->detours, (int)strlen(job->own), REVIEW_STRETCHES);
    drop_news(atomic_exchange(&job->news, news));
}

static bool has_time(const ReviewJob *job, double deadline)
{
    return !*job->cancel && system_seconds() < deadline;
}

static Limits share_of_time(const ReviewJob *job, double deadline, double share)
{
    double seconds = MAX((deadline - system_seconds()) * share, least_window_seconds);
    return (Limits){.seconds = seconds, .cancel = job->cancel};
}

static void seek_proof(ReviewJob *job, double share)
{
    if (job->best.is_proved || !has_time(job, job->deadline))
        return;
    Answer answer =
        solve(&job->start, false, FEWEST_MOVES, share_of_time(job, job->deadline, share));
    if (!answer.letters)
        return;
    job->best.is_proved = true;
    learn_from(job, answer.letters);
    free(answer.letters);
}

/* The windows overlap by half, and go backward so that a gain moves none of those to come. */
static void shorten_by_windows(ReviewJob *job, char **letters, int width)
{
    double deadline = system_seconds() + share_of_time(job, job->deadline, windows_share).seconds;
    int step = width / 2;
    for (int left = ((int)strlen(*letters) - 1) / step; left > 0; left--) {
        if (!has_time(job, deadline))
            break;
        int first = (left - 1) * step, end = MIN(first + width, (int)strlen(*letters));
        if (first >= end)
            continue;
        OptimizeRequest request = {.aim = FEWEST_MOVES, .first = first, .end = end};
        Limits limits = share_of_time(job, deadline, 1.0 / left);
        string_take(letters, optimize_range(&job->start, *letters, request, limits).letters);
    }
    learn_from(job, *letters);
}

static void shorten_whole(ReviewJob *job, const char *letters)
{
    if (!has_time(job, job->deadline))
        return;
    Answer answer = optimize(&job->start, letters, FEWEST_MOVES,
                             share_of_time(job, job->deadline, whole_share));
    learn_from(job, answer.letters);
    free(answer.letters);
}

/* Whether more shortening could show nothing new. */
static bool is_optimal(const ReviewJob *job, const char *letters)
{
    return job->best.is_proved && strlen(letters) == strlen(job->best.shortest);
}

static void run(void *work, const atomic_bool *cancel)
{
    ReviewJob *job = work;
    job->cancel = cancel;
    learn_from(job, job->best.shortest);
    seek_proof(job, proof_share);
    char *letters = string_copy(job->own);
    for (int i = 0; i < COUNT_OF(window_widths); i++)
        if (!is_optimal(job, letters) && has_time(job, job->deadline))
            shorten_by_windows(job, &letters, window_widths[i]);
    if (!is_optimal(job, letters))
        shorten_whole(job, letters);
    if (!job->best.is_proved && !job->best.is_new && job->best.whose != SHORTEST_IS_THIS)
        shorten_whole(job, job->best.shortest);
    seek_proof(job, 1);
    free(letters);
}

static void clear(void *work)
{
    ReviewJob *job = work;
    sok_position_free(&job->start);
    free(job->own);
    result_clear(&job->best);
    detours_free(&job->detours);
    drop_news(job->news);
}

static ReviewResult shortest_stored(Session *session, const char *own)
{
    ReviewResult best = {.shortest = string_copy(own), .whose = SHORTEST_IS_THIS};
    SolutionList list = solution_list_new(session);
    for (int i = 0; i < list.rows.count; i++) {
        const ListedSolution *row = &list.rows.items[i];
        const char *letters = row->solution.letters;
        if (!letters || strlen(letters) >= strlen(best.shortest))
            continue;
        string_set(&best.shortest, letters);
        best.whose = row->from_pack                ? SHORTEST_IS_PACKS
                     : listed_solution_is_own(row) ? SHORTEST_IS_OWN
                                                   : SHORTEST_IS_OTHER;
    }
    solution_list_free(&list);
    return best;
}

Review review_start(Session *session, Tasks *tasks, double seconds)
{
    static const TaskType type = {.run = run, .clear = clear};
    Review review = {.session = session,
                     .own = sok_game_played(session->now.game),
                     .began = system_seconds(),
                     .seconds = seconds,
                     .job = NEW(ReviewJob)};
    review.result = shortest_stored(session, review.own);
    ReviewJob *job = review.job;
    job->start = sok_position_copy(&session->level->start);
    job->own = string_copy(review.own);
    job->best = (ReviewResult){.shortest = string_copy(review.result.shortest),
                               .whose = review.result.whose};
    job->deadline = review.began + seconds;
    review.task = task_start(tasks, &type, job);
    return review;
}

static bool take_news(Review *review)
{
    ReviewResult *news = atomic_exchange(&review->job->news, NULL);
    if (!news)
        return false;
    result_clear(&review->result);
    review->result = *news;
    free(news);
    return true;
}

bool review_poll(Review *review)
{
    if (!task_result(review->task))
        return review->task && take_news(review);
    review_stop(review);
    return true;
}

double review_progress(const Review *review)
{
    return review->task ? MIN((system_seconds() - review->began) / review->seconds, 1) : 1;
}

void review_stop(Review *review)
{
    if (!review->task)
        return;
    take_news(review);
    task_drop(&review->task);

    if (review->result.is_new && review->session->pack)
        session_keep_letters(review->session, review->result.shortest, ORIGIN_SOLVER,
                             CREDIT_HELPED);
}

int review_waste(const Review *review)
{
    return (int)strlen(review->own) - (int)strlen(review->result.shortest);
}

void review_free(Review *review)
{
    review_stop(review);
    result_clear(&review->result);
    free(review->own);
}
