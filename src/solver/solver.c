#include "solver/solver.h"

#include "base/text.h"
#include "solver/board/answer.h"
#include "solver/board/preprocess.h"
#include "solver/search/optimal.h"
#include "solver/search/optimizer.h"
#include "solver/search/portfolio.h"

static SolveStatus find_pushes(const Maze *maze, Aim aim, PortfolioQuery portfolio, Budget *budget,
                               Pushes *solution)
{
    if (maze->hopeless)
        return SOLVE_UNSOLVABLE;
    if (!budget_charge_tables(budget, maze->size))
        return SOLVE_MEMORY;
    if (aim == ANY_SOLUTION)
        return portfolio_search(maze, portfolio, budget, solution);
    OptimalQuery query = {.measure = measure_for(aim), .to_beat = INT64_MAX};
    return optimal_search(maze, &query, budget, solution);
}

static Answer answer_to(const SokPosition *position, bool pushed, Aim aim, PortfolioQuery portfolio,
                        Limits limits)
{
    if (sok_position_is_solved(position, pushed))
        return (Answer){.status = SOLVE_SOLVED, .letters = string_copy("")};
    Budget budget = budget_new(limits);
    budget_look_at_clock(&budget);
    if (budget.expired)
        return (Answer){.status = SOLVE_TIMEOUT};
    Maze *maze = maze_new(position, pushed);
    Pushes solution = {0};
    Answer answer = {.status = find_pushes(maze, aim, portfolio, &budget, &solution)};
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

Answer solve(const SokPosition *position, bool pushed, Aim aim, Limits limits)
{
    return answer_to(position, pushed, aim, (PortfolioQuery){.threads = limits.threads}, limits);
}

Answer solve_for_rating(const SokPosition *start, Limits limits)
{
    return answer_to(start, false, ANY_SOLUTION, (PortfolioQuery){.for_rating = true}, limits);
}

Answer optimize_range(const SokPosition *position, const char *letters, OptimizeRequest how,
                      Limits limits)
{
    return optimizer_run(position, letters, how, limits);
}

Answer optimize(const SokPosition *position, const char *letters, Aim aim, Limits limits)
{
    return optimize_range(position, letters, (OptimizeRequest){.aim = aim}, limits);
}

int *solver_goal_distances(const SokPosition *position)
{
    Maze *maze = maze_new(position, false);
    int *distances = alloc_copy(maze->distance[FORWARD], (size_t)maze->size * sizeof(int));
    maze_free(maze);
    return distances;
}
