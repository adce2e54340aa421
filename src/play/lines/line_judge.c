#include "play/lines/line_judge.h"

#include "play/lines/line_survey.h"

static const double seconds_for_an_end = 1.5;

LineJudge line_judge_new(Tasks *tasks, const Session *session, SpoilerPolicy spoilers)
{
    LineJudge judge = {.tasks = tasks, .session = session, .spoilers = spoilers};
    if (spoilers.knowledge)
        judge.knowledge = knowledge_copy(spoilers.knowledge);
    return judge;
}

void line_judge_free(LineJudge *judge)
{
    task_drop(&judge->task);
    knowledge_free(&judge->knowledge);
}

static bool take_verdict(LineJudge *judge, LineEnds *ends)
{
    LineSurvey *survey = task_result(judge->task);
    if (!survey)
        return false;
    ends->items[judge->index].winnability = survey->winnability;
    ends->items[judge->index].is_judged = true;
    knowledge_merge(&judge->knowledge, &survey->knowledge);
    task_drop(&judge->task);
    return true;
}

/* False if only a search can tell, and the spoiler policy allows one. */
static bool judge_at_sight(const LineJudge *judge, LineEnd *end)
{
    if (end->solved)
        end->winnability = WINNABILITY_WINNABLE;
    else if (end->stuck && judge->spoilers.tells_stuck)
        end->winnability = WINNABILITY_LOST;
    return end->winnability != WINNABILITY_UNKNOWN || end->backward || !judge->spoilers.knowledge;
}

bool line_judge_tick(LineJudge *judge, LineEnds *ends, int first, int end)
{
    bool changed = take_verdict(judge, ends);
    for (int i = first; i < MIN(end, ends->count); i++) {
        LineEnd *line_end = &ends->items[i];
        if (line_end->is_judged)
            continue;
        line_end_find(line_end, judge->session);
        line_end->is_judged = judge_at_sight(judge, line_end);
        changed |= line_end->is_judged;
        if (line_end->is_judged || judge->task)
            continue;

        judge->index = i;
        judge->task =
            line_survey_start(judge->tasks, judge->session->level, line_end->letters,
                              (SpoilerPolicy){.knowledge = &judge->knowledge}, seconds_for_an_end);
    }
    return changed;
}
