#include "play/lines/line_survey.h"

#include "play/session/losing_cells.h"
#include "solver/coach/verdict.h"

static WinnableRange known_range(LineSurvey *survey)
{
    WinnableRange range = {.winnable_until = -1, .lost_from = -1};
    SokGame *game = sok_game_new(survey->level);
    bool *live = sok_stuck_live_cells(&survey->level->start.grid);
    sok_game_play(game, survey->letters);
    if (sok_game_is_solved(game))
        range.winnable_until = sok_game_moves(game);
    else if (survey->has_knowledge)
        range = knowledge_winnable_range(&survey->knowledge, survey->level, survey->letters);
    if (survey->tells_stuck && sok_game_pushes(game) &&
        position_is_stuck(sok_game_position(game), live)) {
        int stuck_from = moves_before_stuck(game, survey->level, live) + 1;
        range.lost_from = range.lost_from < 0 ? stuck_from : MIN(stuck_from, range.lost_from);
    }
    free(live);
    sok_game_free(game);
    return range;
}

static void run(void *work, const atomic_bool *cancel)
{
    LineSurvey *survey = work;
    Limits limits = {.seconds = survey->seconds, .cancel = cancel};
    if (survey->seconds > 0)
        survey->winnability =
            verdict_find(survey->level, survey->letters, &survey->knowledge, limits);
    else
        survey->range = known_range(survey);
}

static void clear(void *work)
{
    LineSurvey *survey = work;
    sok_level_free(survey->level);
    free(survey->letters);
    knowledge_free(&survey->knowledge);
}

Task *line_survey_start(Tasks *tasks, const SokLevel *level, const char *letters,
                        SpoilerPolicy spoilers, double seconds)
{
    static const TaskType type = {.run = run, .clear = clear};
    LineSurvey *survey = NEW(LineSurvey);
    *survey = (LineSurvey){.level = sok_level_new(level->board, NULL),
                           .letters = string_copy(letters),
                           .has_knowledge = spoilers.knowledge,
                           .tells_stuck = spoilers.tells_stuck,
                           .seconds = seconds};
    if (spoilers.knowledge)
        survey->knowledge = knowledge_copy(spoilers.knowledge);
    return task_start(tasks, &type, survey);
}
