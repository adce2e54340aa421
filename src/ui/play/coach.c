#include "ui/play/coach.h"

#include "core/moves.h"

static const double light_seconds = 1.5, hint_seconds = 10, probe_seconds = 1.5;

/* Either of the two questions, with its own copy of all that it needs. */
typedef struct {
    SokLevel *level;
    char *letters;
    Courses courses;
    double seconds;
    Outlook outlook;
    bool seeks_turning;
    Turning turning;
} Question;

static void answer(void *work, const atomic_bool *cancel)
{
    Question *question = work;
    Limits limits = {question->seconds, .cancel = cancel};
    if (question->seeks_turning) {
        question->turning =
            advice_find_turning(question->level, question->letters,
                                question->outlook == OUTLOOK_LOST, &question->courses, limits);
        return;
    }
    SokGame *game = sok_game_new(question->level);
    sok_game_restore(game, question->letters);
    Answer found = advice_solve(sok_game_position(game), sok_game_pushes(game), limits);
    if (found.letters)
        courses_add(&question->courses, sok_game_position(game), found.letters);
    question->outlook = found.letters                      ? OUTLOOK_WINNABLE
                        : found.status == SOLVE_UNSOLVABLE ? OUTLOOK_LOST
                                                           : OUTLOOK_UNKNOWN;
    free(found.letters);
    sok_game_free(game);
}

static void clear_question(void *work)
{
    Question *question = work;
    sok_level_free(question->level);
    free(question->letters);
    courses_free(&question->courses);
}

static void ask(Coach *coach, App *app, const Session *session, double seconds, bool seeks_turning)
{
    static const TaskType type = {answer, clear_question};
    Question *question = NEW(Question);
    *question = (Question){sok_level_new(session->level->board, NULL),
                           string_copy(text_string(&coach->pushes)),
                           courses_copy(&coach->courses),
                           seconds,
                           coach->outlook,
                           seeks_turning};
    task_drop(&coach->task);
    coach->task = task_start(&app->tasks, &type, question);
    coach->thought = MAX(coach->thought, seconds);
    app_redraw(app);
}

static void take_answer(Coach *coach, Question *question)
{
    courses_free(&coach->courses);
    coach->courses = question->courses;
    question->courses = (Courses){0};
    coach->outlook = question->outlook;
    coach->has_turning = question->seeks_turning;
    coach->turning = question->turning;
    task_drop(&coach->task);
}

static void read_stored(Coach *coach, const Session *session)
{
    char *letters = entry_solution(&session->entry, session->level);
    if (letters)
        courses_add(&coach->courses, &session->level->start, letters);
    free(letters);
    coach->has_read_stored = true;
}

static void follow_game(Coach *coach, const Session *session)
{
    const char *history = sok_game_history(session->game);
    size_t length = (size_t)sok_game_moves(session->game);
    while (length && !sok_move_is_push(history[length - 1]))
        length--;
    coach->edition = session->edition;
    if (length == coach->pushes.length && memcmp(history, text_string(&coach->pushes), length) == 0)
        return;
    text_truncate(&coach->pushes, 0);
    text_add_bytes(&coach->pushes, history, length);
    task_drop(&coach->task);
    hint_free(&coach->hint);
    coach->asked = ASKED_NOTHING;
    coach->outlook = OUTLOOK_UNKNOWN;
    coach->thought = 0;
    coach->has_turning = false;
}

char *coach_solution(const Coach *coach, const Session *session)
{
    return courses_follow(&coach->courses, sok_game_position(session->game));
}

static void think(Coach *coach, App *app, const Session *session)
{
    if (!coach->has_read_stored)
        read_stored(coach, session);
    double wanted = coach->asked ? hint_seconds : light_seconds;
    if (coach->outlook != OUTLOOK_LOST && !coach->hint.letters && !coach->task) {
        char *solution = session->stuck ? NULL : coach_solution(coach, session);
        if (solution)
            coach->hint = hint_new(sok_game_position(session->game), solution);
        coach->outlook = solution         ? OUTLOOK_WINNABLE
                         : session->stuck ? OUTLOOK_LOST
                                          : OUTLOOK_UNKNOWN;
        free(solution);
    }
    if (coach->outlook == OUTLOOK_UNKNOWN && coach->thought < wanted)
        ask(coach, app, session, wanted, false);
    else if (coach->outlook != OUTLOOK_WINNABLE && coach->asked && !coach->has_turning &&
             !coach->task)
        ask(coach, app, session, probe_seconds, true);
}

void coach_tick(Coach *coach, App *app, const Session *session)
{
    if (coach->edition != session->edition)
        follow_game(coach, session);
    Outlook before = coach->outlook;
    Question *answered = task_result(coach->task);
    if (answered)
        take_answer(coach, answered);
    if (!session->won && (coach->asked || app_setting(app, SETTING_WINNABLE_LIGHT)))
        think(coach, app, session);
    if (answered || coach->outlook != before)
        app_redraw(app);
}

void coach_free(Coach *coach)
{
    task_drop(&coach->task);
    hint_free(&coach->hint);
    courses_free(&coach->courses);
    text_free(&coach->pushes);
}
