#include "play/coach/question.h"

#include "base/system.h"
#include "base/text.h"
#include "core/moves.h"
#include "solver/coach/verdict.h"

enum { MOST_THREADS = 4 };
static const double regret_seconds = 0.5, no_time = 1e-6 /* as 0 is no limit */;

static void find_verdict(Question *question, const SokLevel *level, Limits limits)
{
    Findings *found = &question->findings;
    found->winnability = verdict_find(level, question->letters, &question->knowledge, limits);
    if (found->winnability == WINNABILITY_WINNABLE)
        found->solution = known_solutions_follow(&question->knowledge.solutions, &found->position);
}

static void find_guidance(Question *question, Limits limits)
{
    Findings *found = &question->findings;
    Guidance *guidance = &found->guidance;
    guidance->hint = hint_new(&found->position, found->solution);
    guidance->goal_order = idea_goal_order(&found->position, found->solution);
    Limits no_proof = limits;
    no_proof.seconds = no_time;
    guidance->idea = idea_find(&found->position, found->solution, no_proof);
    if (!findings_ideas_agree(&guidance->idea, &question->told)) {
        idea_free(&guidance->idea);
        guidance->idea = idea_find(&found->position, found->solution, limits);
    }
    found->has_guidance = true;
}

static void find_explanation(Question *question, const SokLevel *level, Limits limits)
{
    Findings *found = &question->findings;
    verdict_find(level, question->letters, &question->knowledge, limits); /* for fewer boxes */
    found->explanation = explanation_find(&found->position, &question->knowledge, limits);
    found->has_explanation = true;
}

static void find_remedy(Mistake *mistake, const SokPosition *before, const char *solution)
{
    int player = before->player;
    bool is_first_push = true;
    for (const char *letter = solution; *letter; letter++) {
        SokDirection way = sok_move_direction(*letter);
        player += sok_grid_offset(&before->grid, way);
        if (player == mistake->box) {
            mistake->remedy = is_first_push ? REMEDY_OTHER_WAY : REMEDY_OTHERS_FIRST;
            mistake->other_way = way;
            return;
        }
        is_first_push &= !sok_move_is_push(*letter);
    }
    mistake->remedy = REMEDY_LEAVE_BOX;
}

static void study_push(Mistake *mistake, Question *question, const SokLevel *level, Limits limits)
{
    int moves = mistake->turning.moves;
    SokPosition position = sok_position_copy(&level->start);
    for (int i = 0; i < moves; i++)
        sok_move_redo(&position, question->letters[i], false);
    mistake->way = sok_move_direction(question->letters[moves]);
    mistake->box = position.player + sok_grid_offset(&position.grid, mistake->way);
    char *solution = known_solutions_follow(&question->knowledge.solutions, &position);
    if (solution)
        find_remedy(mistake, &position, solution);
    free(solution);
    if (mistake->turning.certain) {
        sok_position_step(&position, mistake->way);
        limits.seconds = regret_seconds;
        mistake->loss = explanation_find(&position, &question->knowledge, limits);
    }
    sok_position_free(&position);
}

static void find_mistake(Question *question, const SokLevel *level, Limits limits)
{
    Findings *found = &question->findings;
    Mistake *mistake = &found->mistake;
    mistake->turning =
        losing_push_find(level, question->letters, found->winnability == WINNABILITY_LOST,
                         &question->knowledge, limits);
    if (mistake->turning.certain)
        found->winnability = WINNABILITY_LOST;
    if (mistake->turning.moves >= 0)
        study_push(mistake, question, level, limits);
    found->has_mistake = true;
}

static void run(void *work, const atomic_bool *cancel)
{
    Question *question = work;
    SokLevel *level = sok_level_new(question->board, NULL);
    int spare_cores = system_processors() - 1;
    Limits limits = {.seconds = question->seconds,
                     .threads = CLAMP(spare_cores, 1, MOST_THREADS),
                     .cancel = cancel};
    switch (question->topic) {
    case TOPIC_VERDICT:
        find_verdict(question, level, limits);
        break;
    case TOPIC_GUIDANCE:
        find_guidance(question, limits);
        break;
    case TOPIC_EXPLANATION:
        find_explanation(question, level, limits);
        break;
    case TOPIC_MISTAKE:
        find_mistake(question, level, limits);
        break;
    }
    sok_level_free(level);
}

static void clear(void *work)
{
    Question *question = work;
    free(question->board);
    free(question->letters);
    knowledge_free(&question->knowledge);
    findings_free(&question->findings);
}

Task *question_start(Tasks *tasks, Question question)
{
    static const TaskType type = {.run = run, .clear = clear};
    Question *work = NEW(Question);
    *work = question;
    return task_start(tasks, &type, work);
}
