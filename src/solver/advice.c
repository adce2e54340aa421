#include "solver/advice.h"

#include "base/text.h"
#include "core/moves.h"
#include "solver/board/budget.h"
#include "solver/verdict.h"

enum { SHORT_SOLUTION = 120 /* pushes */ };
static const double brief_polish = 0.03, long_polish = 0.6;

Answer advice_solve(const SokPosition *position, bool pushed, Limits limits)
{
    double deadline = limits_deadline(limits);
    Answer rough = solve(position, pushed, ANY_SOLUTION, limits);
    if (!rough.pushes)
        return rough;
    double polish = rough.pushes < SHORT_SOLUTION ? brief_polish : long_polish;
    limits = limits_time_share(limits, deadline, 1);
    limits.seconds = MIN(limits.seconds, polish);
    Answer answer = optimize(position, rough.letters, FEWEST_PUSHES, limits);
    free(rough.letters);
    return answer;
}

static bool is_cancelled(Limits limits)
{
    return limits.cancel && *limits.cancel;
}

/* A game's moves, and a position that can be wound to and fro along them. */
typedef struct {
    const char *letters;
    SokPosition position;
    int moves;  /* that have been made */
    Ints stops; /* the moves before each push */
} Replay;

/* False if time runs out on the way. */
static bool wind_to_stop(Replay *replay, int stop, Budget *budget)
{
    int wanted = replay->stops.items[stop];
    while (replay->moves != wanted) {
        if (!budget_spend_round(budget, (size_t)replay->moves))
            return false;
        if (replay->moves < wanted) {
            sok_position_step(&replay->position,
                              sok_move_direction(replay->letters[replay->moves]));
            replay->moves++;
        } else {
            replay->moves--;
            char letter = replay->letters[replay->moves];
            sok_position_step_back(&replay->position, sok_move_direction(letter),
                                   sok_move_is_push(letter) ? SOK_STEP_PUSH : SOK_STEP_WALK);
        }
    }
    return true;
}

/* The last stop that lies on a known solution; -1 if there is none, or time runs out. */
static int last_on_known_solution(const KnownSolutions *known, Replay *replay, Limits limits)
{
    Budget budget = budget_new(limits);
    for (int stop = replay->stops.count - 1; stop >= 0 && known->count && !budget.expired; stop--) {
        if (!wind_to_stop(replay, stop, &budget))
            break;
        if (known_solutions_pass_through(known, &replay->position, &budget))
            return stop;
    }
    return -1;
}

/* Once lost, a game stays lost, so halving finds the turning point. */
Turning advice_find_turning(const SokLevel *level, const char *letters, bool lost,
                            KnownSolutions *known, Limits limits)
{
    Replay replay = {.letters = letters, .position = sok_position_copy(&level->start)};
    for (int i = 0; letters[i]; i++)
        if (sok_move_is_push(letters[i]))
            ARRAY_PUSH(&replay.stops, i);
    int winnable = last_on_known_solution(known, &replay, limits), other = replay.stops.count;
    Budget until_cancelled = budget_new((Limits){.cancel = limits.cancel});
    while (other - winnable > 1 && !is_cancelled(limits)) {
        int middle = (winnable + other) / 2;
        if (!wind_to_stop(&replay, middle, &until_cancelled))
            break;
        Answer answer = advice_solve(&replay.position, middle > 0, limits);
        if (answer.letters) {
            known_solutions_add(known, &replay.position, answer.letters);
            winnable = middle;
        } else {
            other = middle;
            lost = answer.status == SOLVE_UNSOLVABLE;
        }
        free(answer.letters);
    }
    Turning turning = {.moves = winnable < 0 ? -1 : replay.stops.items[winnable],
                       .certain = lost && other - winnable == 1};
    ARRAY_FREE(&replay.stops);
    sok_position_free(&replay.position);
    return turning;
}

/* Once lost, a game stays lost, so halving finds the turning point. */
Turning advice_find_loss(const SokLevel *level, const char *letters, bool lost,
                         Knowledge *knowledge, Limits limits)
{
    double deadline = limits_deadline(limits);
    Fate fate = knowledge_fate(knowledge, level, letters);
    Ints stops = {0}; /* the moves before each push */
    int winnable = -1, other = 0;
    for (int i = 0; letters[i]; i++) {
        if (!sok_move_is_push(letters[i]))
            continue;
        ARRAY_PUSH(&stops, i);
        winnable += i <= fate.winnable_until;
        other += fate.lost_from < 0 || i < fate.lost_from;
    }
    lost |= fate.lost_from >= 0;
    while (other - winnable > 1 && !is_cancelled(limits)) {
        int middle = (winnable + other) / 2;
        char *before = slice_copy((Slice){letters, (size_t)stops.items[middle]});
        Outlook outlook =
            verdict_find(level, before, knowledge,
                         limits_time_share(limits, deadline, other - winnable > 2 ? 0.4 : 1));
        free(before);
        if (outlook == OUTLOOK_WINNABLE) {
            winnable = middle;
        } else {
            other = middle;
            lost = outlook == OUTLOOK_LOST;
        }
    }
    Turning turning = {.moves = winnable < 0 ? -1 : stops.items[winnable],
                       .certain = lost && other - winnable == 1};
    ARRAY_FREE(&stops);
    return turning;
}

bool advice_is_surely_lost(const SokPosition *start)
{
    Answer answer = solve(start, false, ANY_SOLUTION, (Limits){.steps = 5000, .seconds = 0.1});
    free(answer.letters);
    return answer.status == SOLVE_UNSOLVABLE;
}
