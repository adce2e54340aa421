#include "generator/rating.h"

#include "base/text.h"
#include "base/translate.h"
#include "solver/pull_search.h"

int rating_score(int returns, int away, int effort)
{
    return 4 * returns + 2 * away + 2 * effort;
}

Difficulty rating_difficulty(int score)
{
    return score < RATING_MEDIUM ? EASY : score < RATING_HARD ? MEDIUM : HARD;
}

const char *difficulty_name(Difficulty difficulty)
{
    static const char *const names[DIFFICULTY_COUNT] = {N_("Easy"), N_("Medium"), N_("Hard")};
    return names[difficulty];
}

/* Scores the solution that the rating holds. */
static void score(Rating *rating, const SokPosition *start, int64_t steps)
{
    int *distance = goal_distances(start);
    SokPosition now = sok_position_copy(start);
    bool *pushed = NEW_ARRAY(bool, now.grid.size); /* per cell: a box that has moved is there */
    int last = SOK_NO_CELL;
    for (const char *letter = rating->answer.letters; *letter; letter++) {
        SokDirection direction = sok_move_direction(*letter);
        if (sok_position_step(&now, direction) != SOK_STEP_PUSH)
            continue;
        int from = now.player, to = from + sok_grid_offset(&now.grid, direction);
        rating->changes += last != SOK_NO_CELL && from != last;
        rating->returns += from != last && pushed[from];
        rating->away += distance[to] > distance[from];
        pushed[from] = false;
        pushed[to] = true;
        last = to;
    }
    free(pushed);
    sok_position_free(&now);
    free(distance);
    while (steps >> (rating->effort + 1))
        rating->effort++;
    rating->score = rating_score(rating->returns, rating->away, rating->effort);
}

Rating rate_by_pulls(const SokPosition *start, Limits limits)
{

    limits.steps = RATING_STEPS;
    Rating rating = {.answer = pull_to_start(start, limits)};
    if (rating.answer.letters)
        score(&rating, start, rating.answer.steps);
    return rating;
}

Rating rate(const SokPosition *start, Limits limits)
{
    double deadline = limits_deadline(limits);
    Answer any = solve(start, false, ANY_SOLUTION, limits);
    if (any.status != SOLVE_SOLVED)
        return (Rating){.answer = any};
    Rating rating = rate_by_pulls(start, limits_time_share(limits, deadline, 0.5));
    bool pulled = rating.answer.letters;
    int64_t pulls_taken = rating.answer.steps;
    limits.steps = POLISHING_STEPS;
    Answer shortest = optimize(start, string_or(rating.answer.letters, any.letters), FEWEST_PUSHES,
                               limits_time_share(limits, deadline, 1));
    free(rating.answer.letters);
    free(any.letters);
    rating.answer = shortest;
    if (!pulled)
        score(&rating, start, pulls_taken);
    return rating;
}
