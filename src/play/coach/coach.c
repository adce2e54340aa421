#include "play/coach/coach.h"

#include "base/system.h"
#include "play/coach/known_wins.h"

enum { QUICK_LOOK = 200000 /* cells and moves, which take about a millisecond */ };
static const double light_seconds = 1.5, usual_hint_seconds = 10, mistake_seconds = 5,
                    idea_seconds = 0.3, explanation_seconds = 0.5;
static const double thinking_on_factor = 6, longest_thought = 600;

static double hint_seconds(const Coach *coach)
{
    return coach->hint_seconds > 0 ? coach->hint_seconds : usual_hint_seconds;
}

static void collect_gain(Coach *coach)
{
    coach->knowledge_revision += hint_shortener_collect(&coach->hint_shortener, &coach->knowledge);
}

static void ask(Coach *coach, const Session *session, Topic topic, double seconds)
{
    const Findings *found = &coach->found;
    task_drop(&coach->task);
    if (topic != TOPIC_GUIDANCE) {
        collect_gain(coach);
        hint_shortener_stop(&coach->hint_shortener); /* the cores are wanted */
    }
    Question question = {.topic = topic,
                         .seconds = seconds,
                         .board = string_copy(session->level->board),
                         .letters = string_copy(text_string(&coach->pushes)),
                         .told = coach->told,
                         .findings = {.position = sok_position_copy(&found->position),
                                      .winnability = found->winnability}};
    if (topic == TOPIC_GUIDANCE)
        question.findings.solution = string_copy(found->solution);
    else
        question.knowledge = knowledge_copy(&coach->knowledge);
    coach->topic = topic;
    coach->began = system_seconds();
    coach->seconds = seconds;
    coach->task = question_start(coach->tasks, question);
}

static bool take_answer(Coach *coach)
{
    Question *question = task_result(coach->task);
    if (!question)
        return false;
    Findings *found = &coach->found;
    findings_take(found, &question->findings);
    if (question->topic == TOPIC_VERDICT)
        coach->thought = MAX(coach->thought, question->seconds);
    if (question->topic == TOPIC_GUIDANCE) {
        collect_gain(coach);
        hint_shortener_start(&coach->hint_shortener, coach->tasks, &found->position,
                             found->solution, (int)strlen(found->guidance.hint.letters));
    } else {
        knowledge_merge(&coach->knowledge, &question->knowledge);
        coach->knowledge_revision++;
    }
    task_drop(&coach->task);
    return true;
}

static bool same_bests(Standing one, Standing other)
{
    return one.fewest_moves.moves == other.fewest_moves.moves &&
           one.fewest_pushes.pushes == other.fewest_pushes.pushes;
}

static void read_stored(Coach *coach, const Session *session)
{
    if (coach->has_read_stored && same_bests(coach->read_at, session->standing))
        return;
    coach->knowledge_revision += known_wins_add_stored(&coach->knowledge, session);
    coach->has_read_stored = true;
    coach->read_at = session->standing;
}

/* The position just after the first `length` moves. Only walks have followed them. */
static SokPosition position_after(const Session *session, size_t length)
{
    if (!length)
        return sok_position_copy(&session->level->start);
    const SokGame *game = session->now.game;
    SokPosition position = sok_position_copy(sok_game_position(game));
    for (size_t moves = (size_t)sok_game_moves(game); moves > length; moves--)
        sok_move_undo(&position, sok_game_history(game)[moves - 1], false);
    return position;
}

static void follow_game(Coach *coach, const Session *session)
{
    const char *history = sok_game_history(session->now.game);
    size_t length = session_is_backward(session) ? 0 : (size_t)sok_game_moves(session->now.game);
    while (length && !sok_move_is_push(history[length - 1]))
        length--;
    coach->revision = session->revision;
    if (coach->found.position.grid.cells && length == coach->pushes.length &&
        memcmp(history, text_string(&coach->pushes), length) == 0)
        return;
    text_truncate(&coach->pushes, 0);
    text_add_bytes(&coach->pushes, history, length);
    task_drop(&coach->task);
    findings_free(&coach->found);
    coach->found.position = position_after(session, length);
    coach->asked = ASKED_NOTHING;
    coach->thought = 0;
    coach->was_stopped = false;
    if (session->won) {
        coach->knowledge_revision += known_wins_add_played(&coach->knowledge, session);
        collect_gain(coach);
        hint_shortener_stop(&coach->hint_shortener);
    }
    if (session->won || !length)
        coach->told = (Idea){0};
}

/* NULL if the position lies on no known solution, or if looking would hold up the window. */
static char *quick_way_to_win(Coach *coach)
{
    collect_gain(coach);
    const KnownSolutions *known = &coach->knowledge.solutions;
    size_t work = 0;
    for (int i = 0; i < known->count && work <= QUICK_LOOK; i++)
        work += (size_t)known->items[i].start.grid.size + strlen(known->items[i].letters);
    return work <= QUICK_LOOK ? known_solutions_follow(known, &coach->found.position) : NULL;
}

/* Without a task where it can, so that the light does not blink at every push. */
static void glance(Coach *coach, const Session *session)
{
    Findings *found = &coach->found;
    if (session->stuck) {
        found->winnability = WINNABILITY_LOST;
        return;
    }
    found->solution = quick_way_to_win(coach);
    if (found->solution)
        found->winnability = WINNABILITY_WINNABLE;
}

static void ask_for_details(Coach *coach, const Session *session)
{
    const Findings *found = &coach->found;
    if (found->winnability == WINNABILITY_WINNABLE) {
        if (!found->has_guidance && coach->asked == ASKED_IDEA)
            ask(coach, session, TOPIC_GUIDANCE, idea_seconds);
    } else if (found->winnability == WINNABILITY_LOST && !found->has_explanation) {
        ask(coach, session, TOPIC_EXPLANATION, explanation_seconds);
    } else if (!found->has_mistake) {
        ask(coach, session, TOPIC_MISTAKE, MIN(mistake_seconds, hint_seconds(coach)));
    }
}

static void think(Coach *coach, const Session *session)
{
    double wanted = coach->asked ? hint_seconds(coach) : light_seconds;
    if (coach->found.winnability == WINNABILITY_UNKNOWN && !coach->task && coach->thought == 0)
        glance(coach, session);
    bool needs_verdict = coach->found.winnability == WINNABILITY_UNKNOWN && coach->thought < wanted;
    if (needs_verdict && (!coach->task || coach->seconds < wanted))
        ask(coach, session, TOPIC_VERDICT, wanted);
    else if (coach->asked && !coach->task)
        ask_for_details(coach, session);
}

bool coach_has_told_idea(const Coach *coach)
{
    return findings_ideas_agree(&coach->found.guidance.idea, &coach->told);
}

/* With one goal left, "fill this one next" would teach nobody anything. */
static bool idea_is_worth_a_press(const Coach *coach)
{
    const Guidance *guidance = &coach->found.guidance;
    if (guidance->idea.kind == IDEA_FILL_GOAL && guidance->goal_order.count <= 1)
        return false;
    return !coach_has_told_idea(coach);
}

/* A push may have come since the last tick, so every request begins with this. */
static bool catch_up(Coach *coach, const Session *session)
{
    bool answered = take_answer(coach); /* first, as even a late answer adds to the knowledge */
    read_stored(coach, session);
    if (coach->revision != session->revision)
        follow_game(coach, session);
    if (task_result(coach->hint_shortener.task))
        collect_gain(coach);
    Winnability before = coach->found.winnability;
    bool was_thinking = coach->task;
    if (session_is_backward(session))
        coach->asked = ASKED_NOTHING;
    else if (!session->won && (coach->asked || coach->watches))
        think(coach, session);
    if (coach->asked == ASKED_IDEA && coach->found.has_guidance && !idea_is_worth_a_press(coach))
        coach->asked = ASKED_WHICH;
    return answered || coach->found.winnability != before || (coach->task && !was_thinking);
}

bool coach_tick(Coach *coach, Session *session)
{
    bool news = catch_up(coach, session);
    if (coach->asked && coach->found.winnability == WINNABILITY_WINNABLE)
        session_mark_helped(session);
    return news;
}

bool coach_can_rewind(const Coach *coach)
{
    const Findings *found = &coach->found;
    return found->winnability != WINNABILITY_WINNABLE && found->has_mistake && found->mistake.box;
}

void coach_rewind(Coach *coach, Session *session)
{
    findings_free_mistake(&coach->undone);
    coach->undone = coach->found.mistake;
    coach->found.mistake = (Mistake){0};
    task_drop(&coach->task);
    session_rewind(session, coach->undone.turning.moves);
    session_mark_helped(session);
    catch_up(coach, session);
    coach->asked = ASKED_REWIND;
}

static void play_hint(const Coach *coach, Session *session)
{
    char *moves = findings_moves_from(&coach->found, coach->found.guidance.hint.letters,
                                      sok_game_position(session->now.game));
    session_play(session, moves);
    free(moves);
}

/* A step is skipped if the idea has shown all that it would. */
Asked coach_next_step(const Coach *coach)
{
    const Guidance *guidance = &coach->found.guidance;
    if (coach->asked != ASKED_IDEA)
        return coach->asked == ASKED_WHICH ? ASKED_WHERE : ASKED_NOTHING;
    if (!guidance->idea.box)
        return ASKED_WHICH;
    bool is_one_push = guidance->hint.cells.count == 2;
    return guidance->idea.kind == IDEA_PARK_BOX && is_one_push ? ASKED_NOTHING : ASKED_WHERE;
}

static void take_next_step(Coach *coach, Session *session)
{
    const Idea *idea = &coach->found.guidance.idea;
    if (coach->asked == ASKED_IDEA)
        coach->told = (Idea){.kind = idea->kind, .box = idea->box, .cell = idea->cell};
    Asked next = coach_next_step(coach);
    if (next)
        coach->asked = next;
    else
        play_hint(coach, session);
}

static void think_on(Coach *coach, const Session *session)
{
    coach->was_stopped = false;
    ask(coach, session, TOPIC_VERDICT, MIN(coach->thought * thinking_on_factor, longest_thought));
}

static void stop_thinking(Coach *coach)
{
    task_drop(&coach->task);
    coach->was_stopped = true;
}

/* A press goes on only from what the player has had the chance to see, and so takes no answer in.
 */
void coach_press_hint(Coach *coach, Session *session)
{
    if (coach->revision != session->revision)
        catch_up(coach, session);
    if (session->won || session_is_backward(session))
        return;
    if (coach_can_think_on(coach)) {
        think_on(coach, session);
        return;
    }
    if (coach->asked == ASKED_NOTHING || coach->asked == ASKED_REWIND)
        coach->asked = ASKED_IDEA;
    else if (coach_is_thinking_on(coach))
        stop_thinking(coach);
    else if (coach->found.has_guidance && coach->asked != ASKED_SOLUTION)
        take_next_step(coach, session);
    coach_tick(coach, session);
}

bool coach_dismiss(Coach *coach, const Session *session)
{
    catch_up(coach, session);
    bool was_asked = coach->asked;
    coach->asked = ASKED_NOTHING;
    if (coach_is_thinking_on(coach))
        stop_thinking(coach);
    return was_asked;
}

bool coach_can_think_on(const Coach *coach)
{
    return coach->asked && coach->asked != ASKED_REWIND && !coach->task &&
           coach->found.winnability == WINNABILITY_UNKNOWN;
}

bool coach_is_thinking_on(const Coach *coach)
{
    return coach->task && coach->topic == TOPIC_VERDICT && coach->found.has_mistake;
}

double coach_time_used(const Coach *coach)
{
    if (!coach->task || (coach->topic != TOPIC_VERDICT && coach->topic != TOPIC_MISTAKE))
        return -1;
    double used = (system_seconds() - coach->began) / coach->seconds;
    return MIN(used, 1);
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
    if (coach->asked != ASKED_SOLUTION || coach->found.winnability != WINNABILITY_WINNABLE)
        return NULL;
    coach->asked = ASKED_NOTHING;
    char *shortest = quick_way_to_win(coach);
    char *rest = findings_moves_from(&coach->found, shortest ? shortest : coach->found.solution,
                                     sok_game_position(session->now.game));
    char *played = sok_game_played(session->now.game);
    char *whole = string_format("%s%s", played, rest);
    free(shortest);
    free(played);
    free(rest);
    return whole;
}

void coach_free(Coach *coach)
{
    task_drop(&coach->task);
    hint_shortener_free(&coach->hint_shortener);
    findings_free(&coach->found);
    findings_free_mistake(&coach->undone);
    knowledge_free(&coach->knowledge);
    text_free(&coach->pushes);
}
