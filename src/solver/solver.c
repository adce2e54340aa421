#include "solver/solver.h"

#include "base/text.h"
#include "solver/board/answer.h"
#include "solver/board/preprocess.h"
#include "solver/search/optimal.h"
#include "solver/search/portfolio.h"

static SolveStatus find_pushes(const Maze *maze, Aim aim, int threads, Budget *budget,
                               Pushes *solution)
{
    if (maze->hopeless)
        return SOLVE_UNSOLVABLE;
    if (!budget_charge_tables(budget, maze->size))
        return SOLVE_MEMORY;
    if (aim == ANY_SOLUTION)
        return portfolio_search(maze, NULL, threads, budget, solution);
    OptimalQuery query = {.measure = measure_for(aim), .to_beat = INT64_MAX};
    return optimal_search(maze, &query, budget, solution);
}

Answer solve(const SokPosition *position, bool pushed, Aim aim, Limits limits)
{
    if (sok_position_is_solved(position, pushed))
        return (Answer){.status = SOLVE_SOLVED, .letters = string_copy("")};
    Budget budget = budget_new(limits);
    budget_look_at_clock(&budget);
    if (budget.expired)
        return (Answer){.status = SOLVE_TIMEOUT};
    Maze *maze = maze_new(position, pushed);
    Pushes solution = {0};
    Answer answer = {.status = find_pushes(maze, aim, limits.threads, &budget, &solution)};
    if (answer.status == SOLVE_SOLVED) {
        answer = answer_from_pushes(position, &solution, &budget);
        if (answer.status == SOLVE_UNSOLVABLE)
            abort(); /* never show a wrong answer */
    }
    answer.steps = budget.steps;
    ARRAY_FREE(&solution);
    maze_free(maze);
    return answer;
}

/* As many as a quick search took, but only a fraction of a slow one's. */
static int64_t shortening_steps(int64_t searching)
{
    enum { QUICK = 20000, MOST = 200000 };
    return MIN(MIN(searching, QUICK + searching / 5), MOST);
}

Answer solve_neatly(const SokPosition *position, bool pushed, Aim aim, Limits limits)
{
    double deadline = limits_deadline(limits);
    Answer found = solve(position, pushed, aim, limits);
    if (aim != ANY_SOLUTION || !found.pushes)
        return found;
    Limits rest = limits_time_share(limits, deadline, 1);
    rest.threads = 1;
    rest.steps = shortening_steps(found.steps / MAX(limits.threads, 1));
    if (limits.steps)
        rest.steps = MIN(rest.steps, limits.steps - found.steps);
    if (rest.steps <= 0)
        return found;
    Answer neat = optimize(position, found.letters, FEWEST_PUSHES, rest);
    neat.steps += found.steps;
    free(found.letters);
    return neat;
}
