#include "solver/advice.h"

#include "core/game.h"
#include "core/moves.h"

enum { SHORT_SOLUTION = 120 /* pushes */ };
static const double brief_polish = 0.03, long_polish = 0.6;

Answer advice_solve(const Position *position, bool pushed, Limits limits)
{
    Budget budget = budget_new(limits);
    Answer rough = solve(position, pushed, ANY_SOLUTION, limits);
    if (!rough.pushes)
        return rough;
    double polish = rough.pushes < SHORT_SOLUTION ? brief_polish : long_polish;
    limits = budget_time_share(&budget, limits, 1);
    limits.seconds = MIN(limits.seconds, polish);
    Answer answer = optimize(position, rough.letters, FEWEST_PUSHES, limits);
    free(rough.letters);
    return answer;
}

static bool is_cancelled(Limits limits)
{
    return limits.cancel && *limits.cancel;
}

/* The last stop that lies on a course; -1 if there is none, or time runs out. */
static int last_on_course(const Courses *courses, Game *game, const Ints *stops, Limits limits)
{
    Budget budget = budget_new(limits);
    for (int stop = stops->count - 1; stop >= 0 && courses->count && !budget.expired; stop--) {
        game_seek(game, stops->items[stop]);
        if (courses_pass_through(courses, game_position(game), &budget))
            return stop;
    }
    return -1;
}

/* Once lost, a game stays lost, so halving finds the turning point. */
Turning advice_find_turning(const Level *level, const char *letters, bool lost, Courses *courses,
                            Limits limits)
{
    Game *game = game_new(level);
    game_restore(game, letters);
    Ints stops = {0}; /* the moves before each push */
    for (int i = 0; i < game_length(game); i++)
        if (move_is_push(game_history(game)[i]))
            ARRAY_PUSH(&stops, i);
    int winnable = last_on_course(courses, game, &stops, limits), other = stops.count;
    while (other - winnable > 1 && !is_cancelled(limits)) {
        int middle = (winnable + other) / 2;
        game_seek(game, stops.items[middle]);
        Answer answer = advice_solve(game_position(game), middle > 0, limits);
        if (answer.letters) {
            courses_add(courses, game_position(game), answer.letters);
            winnable = middle;
        } else {
            other = middle;
            lost = answer.status == SOLVE_UNSOLVABLE;
        }
        free(answer.letters);
    }
    Turning turning = {winnable < 0 ? -1 : stops.items[winnable], lost && other - winnable == 1};
    ARRAY_FREE(&stops);
    game_free(game);
    return turning;
}
