#include "play/coach.h"

static const double light_seconds = 1.5, hint_seconds = 10, probe_seconds = 1.5;

/* Either of the two questions, with its own copy of all that it needs. */
typedef struct {
    SokLevel *level;
    char *letters;
    KnownSolutions known;
    double seconds;
    Outlook outlook;
    bool seeks_turning;
    Turning turning;
} Question;

static void answer(void *work, const atomic_bool *cancel)
{
    Question *question = work;
    Limits limits = {.seconds = question->seconds, .cancel = cancel};
    if (question->seeks_turning) {
        question->turning =
            advice_find_turning(question->level, question->letters,
                                question->outlook == OUTLOOK_LOST, &question->known, limits);
        return;
    }
    SokGame *game = sok_game_new(question->level);
    sok_game_restore(game, question->letters);
    Answer found = advice_solve(sok_game_position(game), sok_game_pushes(game), limits);
    if (found.letters)
        known_solutions_add(&question->known, sok_game_position(game), found.letters);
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
    known_solutions_free(&question->known);
}

static void ask(Coach *coach, const Session *session, double seconds, bool seeks_turning)
{
    static const TaskType type = {.run = answer, .clear = clear_question};
    Question *question = NEW(Question);
    *question = (Question){.level = sok_level_new(session->level->board, NULL),
                           .letters = string_copy(text_string(&coach->pushes)),
                           .known = known_solutions_copy(&coach->knowledge.solutions),
                           .seconds = seconds,
                           .outlook = coach->outlook,
                           .seeks_turning = seeks_turning};
    task_drop(&coach->task);
    coach->task = task_start(coach->tasks, &type, question);
    coach->thought = MAX(coach->thought, seconds);
}

static void take_answer(Coach *coach, Question *question)
{
    known_solutions_free(&coach->knowledge.solutions);
    coach->knowledge.solutions = question->known;
    question->known = (KnownSolutions){0};
    coach->knowledge_revision++;
    coach->outlook = question->outlook;
    coach->has_turning = question->seeks_turning;
    coach->turning = question->turning;
    task_drop(&coach->task);
}

static void read_stored(Coach *coach, const Session *session)
{
    char *letters = entry_solution(&session->entry, session->level);
    if (letters)
        known_solutions_add(&coach->knowledge.solutions, &session->level->start, letters);
    free(letters);
    coach->knowledge_revision++;
    coach->has_read_stored = true;
}

static void follow_game(Coach *coach, const Session *session)
{
    const char *history = sok_game_history(session->now.game);
    size_t length = session_is_backward(session) ? 0 : (size_t)sok_game_moves(session->now.game);
    while (length && !sok_move_is_push(history[length - 1]))
        length--;
    coach->revision = session->revision;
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

/* NULL unless it is winnable. */
static char *way_to_win(const Coach *coach, const Session *session)
{
    return known_solutions_follow(&coach->knowledge.solutions,
                                  sok_game_position(session->now.game));
}

static void think(Coach *coach, const Session *session)
{
    if (!coach->has_read_stored)
        read_stored(coach, session);
    double wanted = coach->asked ? hint_seconds : light_seconds;
    if (coach->outlook != OUTLOOK_LOST && !coach->hint.letters && !coach->task) {
        char *solution = session->stuck ? NULL : way_to_win(coach, session);
        if (solution)
            coach->hint = hint_new(sok_game_position(session->now.game), solution);
        coach->outlook = solution         ? OUTLOOK_WINNABLE
                         : session->stuck ? OUTLOOK_LOST
                                          : OUTLOOK_UNKNOWN;
        free(solution);
    }
    if (coach->outlook == OUTLOOK_UNKNOWN && coach->thought < wanted)
        ask(coach, session, wanted, false);
    else if (coach->outlook != OUTLOOK_WINNABLE && coach->asked && !coach->has_turning &&
             !coach->task)
        ask(coach, session, probe_seconds, true);
}

/* A push may have come since the last tick, so every request begins with this. */
static bool catch_up(Coach *coach, const Session *session)
{
    if (coach->revision != session->revision)
        follow_game(coach, session);
    Outlook before = coach->outlook;
    bool was_thinking = coach->task;
    Question *question = task_result(coach->task);
    bool answered = question;
    if (answered)
        take_answer(coach, question);
    if (session_is_backward(session))
        coach->asked = ASKED_NOTHING;
    else if (!session->won && (coach->asked || coach->watches))
        think(coach, session);
    return answered || coach->outlook != before || (coach->task && !was_thinking);
}

bool coach_tick(Coach *coach, Session *session)
{
    bool news = catch_up(coach, session);
    if (coach->asked && coach->outlook == OUTLOOK_WINNABLE)
        session_mark_helped(session);
    return news;
}

bool coach_can_rewind(const Coach *coach)
{
    return coach->outlook != OUTLOOK_WINNABLE && coach->has_turning && coach->turning.moves >= 0;
}

static void rewind_game(Coach *coach, Session *session)
{
    session_rewind(session, coach->turning.moves);
    session_mark_helped(session);
    const SokPosition *position = sok_game_position(session->now.game);
    coach->wrong_way =
        sok_move_direction(sok_game_history(session->now.game)[coach->turning.moves]);
    coach->wrong_box = position->player + sok_grid_offset(&position->grid, coach->wrong_way);
    catch_up(coach, session);
    coach->asked = ASKED_REWIND;
}

static void play_hint(const Coach *coach, Session *session)
{
    /* The player may have walked since the hint was drawn. */
    char *solution = way_to_win(coach, session);
    Hint hint = hint_new(sok_game_position(session->now.game), solution);
    session_play(session, hint.letters);
    hint_free(&hint);
    free(solution);
}

void coach_press_hint(Coach *coach, Session *session)
{
    catch_up(coach, session);
    if (session->won || session_is_backward(session))
        return;
    if (coach->asked == ASKED_NOTHING || coach->asked == ASKED_REWIND)
        coach->asked = ASKED_WHICH;
    else if (coach_can_rewind(coach))
        rewind_game(coach, session);
    else if (coach->hint.letters && coach->asked == ASKED_WHICH)
        coach->asked = ASKED_WHERE;
    else if (coach->hint.letters)
        play_hint(coach, session);
    coach_tick(coach, session);
}

bool coach_dismiss(Coach *coach, const Session *session)
{
    catch_up(coach, session);
    bool was_asked = coach->asked;
    coach->asked = ASKED_NOTHING;
    return was_asked;
}

void coach_ask_for_solution(Coach *coach, Session *session)
{
    catch_up(coach, session);
    if (session->won || session_is_backward(session))
        return;
    coach->asked = ASKED_SOLUTION;
    coach_tick(coach, session);
}

char *coach_take_solution(Coach *coach, const Session *session)
{
    if (coach->asked != ASKED_SOLUTION || coach->outlook != OUTLOOK_WINNABLE)
        return NULL;
    coach->asked = ASKED_NOTHING;
    char *rest = way_to_win(coach, session), *played = sok_game_played(session->now.game);
    char *whole = string_format("%s%s", played, rest);
    free(played);
    free(rest);
    return whole;
}

void coach_free(Coach *coach)
{
    task_drop(&coach->task);
    hint_free(&coach->hint);
    known_solutions_free(&coach->knowledge.solutions);
    text_free(&coach->pushes);
}
