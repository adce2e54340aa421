#include "play/lines/line_winnability.h"

#include "play/session/losing_cells.h"

enum { NOWHERE = -1 };
static const WinnableRange undecided = {.winnable_until = NOWHERE, .lost_from = NOWHERE};

typedef struct {
    SokLevel *level;
    char *letters;
    Knowledge knowledge;
    bool uses_knowledge, tells_stuck;
    WinnableRange range;
} Survey;

static int stuck_from(const SokGame *game, const SokLevel *level)
{
    bool *live = sok_stuck_live_cells(&level->start.grid);
    SokCells culprits = {0};
    int moves = NOWHERE;
    if (sok_game_pushes(game) && sok_stuck_check(sok_game_position(game), live, &culprits))
        moves = moves_before_stuck(game, level, live) + 1;
    ARRAY_FREE(&culprits);
    free(live);
    return moves;
}

static void survey_line(void *work, const atomic_bool *cancel)
{
    (void)cancel;
    Survey *survey = work;
    SokGame *game = sok_game_new(survey->level);
    sok_game_play(game, survey->letters);
    WinnableRange range = undecided;
    if (sok_game_is_solved(game))
        range.winnable_until = sok_game_moves(game);
    else if (survey->uses_knowledge)
        range = knowledge_winnable_range(&survey->knowledge, survey->level, survey->letters);
    int stuck = survey->tells_stuck ? stuck_from(game, survey->level) : NOWHERE;
    if (stuck != NOWHERE && (range.lost_from == NOWHERE || stuck < range.lost_from))
        range.lost_from = stuck;
    survey->range = range;
    sok_game_free(game);
}

static void clear_survey(void *work)
{
    Survey *survey = work;
    sok_level_free(survey->level);
    free(survey->letters);
    knowledge_free(&survey->knowledge);
}

static void start_survey(LineWinnability *line, const Session *session, Tasks *tasks)
{
    static const TaskType type = {.run = survey_line, .clear = clear_survey};
    Survey *survey = NEW(Survey);
    *survey = (Survey){.level = sok_level_new(session->level->board, NULL),
                       .letters = string_copy(text_string(&line->letters)),
                       .uses_knowledge = line->spoilers.knowledge,
                       .tells_stuck = line->spoilers.tells_stuck};
    if (line->spoilers.knowledge)
        survey->knowledge = knowledge_copy(line->spoilers.knowledge);
    line->task = task_start(tasks, &type, survey);
    line->unchanged = (int)line->letters.length;
    line->is_stale = false;
}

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

static int shared_moves(Slice a, Slice b)
{
    size_t most = MIN(a.length, b.length), shared = 0;
    if (memcmp(a.data, b.data, most) == 0)
        return (int)most;
    while (a.data[shared] == b.data[shared])
        shared++;
    return (int)shared;
}

static void follow_moves(LineWinnability *line, const Session *session)
{
    const SokGame *game = session->now.game;
    Slice now = {.data = sok_game_history(game),
                 .length = session_is_backward(session) ? 0 : (size_t)sok_game_length(game)},
          before = {.data = text_string(&line->letters), .length = line->letters.length};
    int shared = shared_moves(now, before);
    line->revision = session->revision;
    if (now.length == before.length && (size_t)shared == now.length)
        return;
    text_truncate(&line->letters, (size_t)shared);
    text_add_bytes(&line->letters, now.data + shared, now.length - (size_t)shared);
    line->range = range_of_beginning(line->range, shared);
    line->unchanged = MIN(line->unchanged, shared);
    line->is_stale = true;
}

static void forget(LineWinnability *line)
{
    task_drop(&line->task);
    line->range = undecided;
    line->is_stale = true;
}

bool line_winnability_follow(LineWinnability *line, const Session *session, SpoilerPolicy spoilers,
                             Tasks *tasks)
{
    WinnableRange before = line->range;
    if (spoilers.knowledge != line->spoilers.knowledge ||
        spoilers.tells_stuck != line->spoilers.tells_stuck)
        forget(line);
    line->is_stale |= spoilers.revision != line->spoilers.revision;
    line->spoilers = spoilers;
    if (!line->letters.length)
        forget(line);
    if (line->revision != session->revision)
        follow_moves(line, session);
    const Survey *survey = task_result(line->task);
    if (survey) {
        line->range = range_of_beginning(survey->range, line->unchanged);
        task_drop(&line->task);
    }
    extend_over_walk(line);
    if (line->is_stale && !line->task && line->letters.length)
        start_survey(line, session, tasks);
    return line->range.winnable_until != before.winnable_until ||
           line->range.lost_from != before.lost_from;
}

void line_winnability_free(LineWinnability *line)
{
    task_drop(&line->task);
    text_free(&line->letters);
}
