#include "play/line_fate.h"

#include "play/pitfalls.h"

enum { NOWHERE = -1 };
static const Fate undecided = {.winnable_until = NOWHERE, .lost_from = NOWHERE};

typedef struct {
    SokLevel *level;
    char *letters;
    Knowledge knowledge;
    bool uses_knowledge, tells_stuck;
    Fate fate;
} Survey;

static int stuck_from(const SokGame *game, const SokLevel *level)
{
    bool *live = sok_stuck_live_cells(&level->start.grid);
    SokCells culprits = {0};
    int moves = NOWHERE;
    if (sok_game_pushes(game) && sok_stuck_check(sok_game_position(game), live, &culprits))
        moves = pitfalls_moves_before_stuck(game, level, live) + 1;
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
    Fate fate = undecided;
    if (sok_game_is_solved(game))
        fate.winnable_until = sok_game_moves(game);
    else if (survey->uses_knowledge)
        fate = knowledge_fate(&survey->knowledge, survey->level, survey->letters);
    int stuck = survey->tells_stuck ? stuck_from(game, survey->level) : NOWHERE;
    if (stuck != NOWHERE && (fate.lost_from == NOWHERE || stuck < fate.lost_from))
        fate.lost_from = stuck;
    survey->fate = fate;
    sok_game_free(game);
}

static void clear_survey(void *work)
{
    Survey *survey = work;
    sok_level_free(survey->level);
    free(survey->letters);
    knowledge_free(&survey->knowledge);
}

static void start_survey(LineFate *line, const Session *session, Tasks *tasks)
{
    static const TaskType type = {.run = survey_line, .clear = clear_survey};
    Survey *survey = NEW(Survey);
    *survey = (Survey){.level = sok_level_new(session->level->board, NULL),
                       .letters = string_copy(text_string(&line->letters)),
                       .uses_knowledge = line->insight.knowledge,
                       .tells_stuck = line->insight.tells_stuck};
    if (line->insight.knowledge)
        survey->knowledge = knowledge_copy(line->insight.knowledge);
    line->task = task_start(tasks, &type, survey);
    line->unchanged = (int)line->letters.length;
    line->is_stale = false;
}

static Fate fate_of_beginning(Fate fate, int moves)
{
    return (Fate){.winnable_until = MIN(fate.winnable_until, moves),
                  .lost_from = fate.lost_from <= moves ? fate.lost_from : NOWHERE};
}

/* A walk changes nothing, and saying so at once keeps the marks from blinking at every step. */
static void extend_over_walk(LineFate *line)
{
    if (line->fate.winnable_until == NOWHERE)
        return;
    const char *rest = text_string(&line->letters) + line->fate.winnable_until;
    line->fate.winnable_until += (int)strcspn(rest, "LURD");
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

static void follow_moves(LineFate *line, const Session *session)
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
    line->fate = fate_of_beginning(line->fate, shared);
    line->unchanged = MIN(line->unchanged, shared);
    line->is_stale = true;
}

static void forget(LineFate *line)
{
    task_drop(&line->task);
    line->fate = undecided;
    line->is_stale = true;
}

bool line_fate_follow(LineFate *line, const Session *session, Insight insight, Tasks *tasks)
{
    Fate before = line->fate;
    if (insight.knowledge != line->insight.knowledge ||
        insight.tells_stuck != line->insight.tells_stuck)
        forget(line);
    line->is_stale |= insight.revision != line->insight.revision;
    line->insight = insight;
    if (!line->letters.length)
        forget(line);
    if (line->revision != session->revision)
        follow_moves(line, session);
    const Survey *survey = task_result(line->task);
    if (survey) {
        line->fate = fate_of_beginning(survey->fate, line->unchanged);
        task_drop(&line->task);
    }
    extend_over_walk(line);
    if (line->is_stale && !line->task && line->letters.length)
        start_survey(line, session, tasks);
    return line->fate.winnable_until != before.winnable_until ||
           line->fate.lost_from != before.lost_from;
}

void line_fate_free(LineFate *line)
{
    task_drop(&line->task);
    text_free(&line->letters);
}
