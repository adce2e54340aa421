#include "play/lines/line_winnability.h"

#include "play/lines/line_survey.h"
#include "play/session/excerpt.h"

enum { NOWHERE = -1 };
static const WinnableRange undecided = {.winnable_until = NOWHERE, .lost_from = NOWHERE};

static WinnableRange range_of_beginning(WinnableRange range, int moves)
{
    return (WinnableRange){.winnable_until = MIN(range.winnable_until, moves),
                           .lost_from = range.lost_from <= moves ? range.lost_from : NOWHERE};
}

/* A walk changes nothing, and saying so at once keeps the marks from blinking at every step. */
static void extend_over_walk(LineWinnability *line)
{
    if (line->range.winnable_until == NOWHERE)
        return;
    const char *rest = text_string(&line->letters) + line->range.winnable_until;
    line->range.winnable_until += (int)strcspn(rest, "LURD");
}

static void follow_moves(LineWinnability *line, const Session *session)
{
    const char *history = sok_game_history(session->now.game);
    int length = session_is_backward(session) ? 0 : sok_game_length(session->now.game);
    int before = (int)line->letters.length;
    int shared = moves_in_common(history, text_string(&line->letters), MIN(length, before));
    line->revision = session->revision;
    if (length == before && shared == length)
        return;
    text_truncate(&line->letters, (size_t)shared);
    text_add_bytes(&line->letters, history + shared, (size_t)(length - shared));
    line->range = range_of_beginning(line->range, shared);
    line->unchanged = MIN(line->unchanged, shared);
    line->is_stale = true;
}

bool line_winnability_follow(LineWinnability *line, const Session *session, SpoilerPolicy spoilers,
                             Tasks *tasks)
{
    WinnableRange before = line->range;
    if (!line->letters.length || spoilers.knowledge != line->spoilers.knowledge ||
        spoilers.tells_stuck != line->spoilers.tells_stuck) {
        task_drop(&line->task);
        line->range = undecided;
        line->is_stale = true;
    }
    line->is_stale |= spoilers.revision != line->spoilers.revision;
    line->spoilers = spoilers;
    if (line->revision != session->revision)
        follow_moves(line, session);
    const LineSurvey *survey = task_result(line->task);
    if (survey) {
        line->range = range_of_beginning(survey->range, line->unchanged);
        task_drop(&line->task);
    }
    extend_over_walk(line);
    if (line->is_stale && !line->task && line->letters.length) {

        line->task = line_survey_start(tasks, session->level, line->letters.data, spoilers, 0);
        line->unchanged = (int)line->letters.length;
        line->is_stale = false;
    }
    return line->range.winnable_until != before.winnable_until ||
           line->range.lost_from != before.lost_from;
}

void line_winnability_free(LineWinnability *line)
{
    task_drop(&line->task);
    text_free(&line->letters);
}
