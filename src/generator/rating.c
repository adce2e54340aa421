#include "generator/rating.h"

#include "base/array.h"
#include "base/translate.h"
#include "core/moves.h"

int rating_score(int returns, int away, int effort)
{
    return 3 * returns + 2 * away + 2 * effort;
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

static void count_needs(const SokPosition *start, Rating *rating)
{
    int *distance = solver_goal_distances(start);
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
}

static int64_t part_of_steps(int64_t steps, int parts)
{
    return steps ? MAX(steps / parts, 1) : 0; /* zero means no limit */
}

Rating rate(const SokPosition *start, Limits limits)
{
    static const double proving_share = 0.75; /* of the time that the first solution leaves */
    double deadline = limits_deadline(limits);
    Answer any = solve_for_rating(start, limits);
    if (any.status != SOLVE_SOLVED)
        return (Rating){.answer = any};
    limits.steps = part_of_steps(limits.steps, 4);
    Answer fewest =
        solve(start, false, FEWEST_PUSHES, limits_time_share(limits, deadline, proving_share));
    /* The optimiser also puts the pushes in an order that changes box no more than it pays to. */
    limits.steps = part_of_steps(limits.steps, fewest.letters ? 16 : 1);
    Answer shortest = optimize(start, fewest.letters ? fewest.letters : any.letters, FEWEST_PUSHES,
                               limits_time_share(limits, deadline, 1));
    Rating rating = {.answer = shortest, .proven = fewest.letters != NULL};
    count_needs(start, &rating);
    while (any.steps >> (rating.effort + 1))
        rating.effort++;
    rating.score = rating_score(rating.returns, rating.away, rating.effort);
    free(fewest.letters);
    free(any.letters);
    return rating;
}
