#include "play/solution_list.h"

#include "formats/faults.h"

typedef struct {
    SokPosition start;
    char *letters;
    Aim aim;
    Answer answer;
} Shortening;

static const double shortening_seconds = 4;

static void add(SolutionList *list, const char *name, const char *notation, Aim aim)
{
    ListedSolution solution = {.name = label("%s", name), .aim = aim};
    solution.letters = moves_parse(notation, NULL, &solution.why);
    if (solution.letters)
        solution.outcome = sok_moves_replay(&list->session->level->start, solution.letters);
    ARRAY_PUSH(&list->solutions, solution);
}

SolutionList solution_list_new(Session *session)
{
    enum { MOST_FROM_THE_PACK = 100 };
    SolutionList list = {.session = session};
    Solutions own = solutions_load(session->progress, session->level->board);
    for (int i = 0; i < own.count; i++)
        add(&list, string_or(own.items[i].name, _("Solution")), own.items[i].letters, FEWEST_MOVES);
    solutions_free(&own);
    for (int i = 0; i < MIN(session->entry.games.count, MOST_FROM_THE_PACK); i++) {
        const SavedGame *game = &session->entry.games.items[i];
        bool unnamed = string_equals(string_or(game->title, "Solution"), "Solution");
        add(&list, unnamed ? _("The pack's solution") : game->title, game->moves, FEWEST_MOVES);
    }
    return list;
}

void solution_list_free(SolutionList *list)
{
    for (int i = 0; i < list->solutions.count; i++)
        free(list->solutions.items[i].letters);
    ARRAY_FREE(&list->solutions);
    task_drop(&list->shortening);
}

static void shorten(void *work, const atomic_bool *cancel)
{
    Shortening *job = work;
    job->answer = optimize(&job->start, job->letters, job->aim,
                           (Limits){.seconds = shortening_seconds, .cancel = cancel});
}

static void clear_shortening(void *work)
{
    Shortening *job = work;
    sok_position_free(&job->start);
    free(job->letters);
    free(job->answer.letters);
}

bool solution_list_can_shorten(const SolutionList *list, int index)
{
    if (list->shortening || index >= list->solutions.count)
        return false;
    const ListedSolution *solution = &list->solutions.items[index];
    return solution->letters && solution->outcome.verdict == SOK_VERDICT_SOLVED;
}

void solution_list_shorten(SolutionList *list, int index, Tasks *tasks)
{
    static const TaskType type = {.run = shorten, .clear = clear_shortening};
    const ListedSolution *solution = &list->solutions.items[index];
    Shortening *job = NEW(Shortening);
    *job = (Shortening){.start = sok_position_copy(&list->session->level->start),
                        .letters = string_copy(solution->letters),
                        .aim = solution->aim};
    list->shortening = task_start(tasks, &type, job);
}

ShorteningNews solution_list_tick(SolutionList *list)
{
    Shortening *job = task_result(list->shortening);
    if (!job)
        return SHORTENING_NO_NEWS;
    Session *session = list->session;
    SokOutcome before = sok_moves_replay(&job->start, job->letters);
    bool shorter = job->answer.letters &&
                   (before.moves != job->answer.moves || before.pushes != job->answer.pushes);
    if (shorter)
        add(list, _("Shortened"), job->answer.letters, job->aim);
    if (shorter && session->pack && session->standing.solved)
        session_keep_solution(
            session,
            &(Solution){.letters = job->answer.letters,
                        .facts = {.origin = ORIGIN_SOLVER, .credit = CREDIT_HELPED}},
            true);
    task_drop(&list->shortening);
    return shorter ? SHORTENING_ADDED_ONE : SHORTENING_FOUND_NONE;
}
