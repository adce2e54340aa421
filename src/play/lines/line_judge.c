#include "play/lines/line_judge.h"

#include "solver/coach/verdict.h"

static const double seconds_for_an_end = 1.5;

typedef struct {
    SokLevel *level;
    char *letters;
    Knowledge knowledge;
    Winnability winnability;
} Trial;

LineJudge line_judge_new(Tasks *tasks, const Session *session, SpoilerPolicy spoilers)
{
    LineJudge judge = {.tasks = tasks, .session = session, .spoilers = spoilers};
    if (spoilers.knowledge)
        judge.knowledge = knowledge_copy(spoilers.knowledge);
    return judge;
}

void line_judge_interrupt(LineJudge *judge)
{
    task_drop(&judge->task);
}

void line_judge_free(LineJudge *judge)
{
    line_judge_interrupt(judge);
    knowledge_free(&judge->knowledge);
}

static void run_trial(void *work, const atomic_bool *cancel)
{
    Trial *trial = work;
    trial->winnability = verdict_find(trial->level, trial->letters, &trial->knowledge,
                                      (Limits){.seconds = seconds_for_an_end, .cancel = cancel});
}

static void clear_trial(void *work)
{
    Trial *trial = work;
    sok_level_free(trial->level);
    free(trial->letters);
    knowledge_free(&trial->knowledge);
}

static void start_trial(LineJudge *judge, const LineEnds *ends, int index)
{
    static const TaskType type = {.run = run_trial, .clear = clear_trial};
    Trial *trial = NEW(Trial);
    *trial = (Trial){.level = sok_level_new(judge->session->level->board, NULL),
                     .letters = string_copy(ends->items[index].letters),
                     .knowledge = knowledge_copy(&judge->knowledge)};
    judge->index = index;
    judge->task = task_start(judge->tasks, &type, trial);
}

static void pronounce(LineEnd *end, Winnability winnability)
{
    end->winnability = winnability;
    end->is_judged = true;
}

static bool take_verdict(LineJudge *judge, LineEnds *ends)
{
    Trial *trial = task_result(judge->task);
    if (!trial)
        return false;
    pronounce(&ends->items[judge->index], trial->winnability);
    knowledge_free(&judge->knowledge);
    judge->knowledge = trial->knowledge;
    trial->knowledge = (Knowledge){0};
    task_drop(&judge->task);
    return true;
}

/* False if only a search can tell, and may. */
static bool judge_at_sight(const LineJudge *judge, LineEnd *end)
{
    if (end->solved)
        pronounce(end, WINNABILITY_WINNABLE);
    else if (end->stuck && judge->spoilers.tells_stuck)
        pronounce(end, WINNABILITY_LOST);
    else if (end->backward || !judge->spoilers.knowledge)
        pronounce(end, WINNABILITY_UNKNOWN);
    return end->is_judged;
}

bool line_judge_tick(LineJudge *judge, LineEnds *ends, int first, int end)
{
    bool changed = take_verdict(judge, ends);
    for (int i = first; i < MIN(end, ends->count); i++) {
        LineEnd *line_end = &ends->items[i];
        if (line_end->is_judged)
            continue;
        line_end_find(line_end, judge->session);
        if (judge_at_sight(judge, line_end))
            changed = true;
        else if (!judge->task)
            start_trial(judge, ends, i);
    }
    return changed;
}
