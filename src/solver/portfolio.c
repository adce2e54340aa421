/* No one search wins everywhere, so several take short turns. Further threads run other mixes. */
#include "base/system.h"
#include "solver/answer.h"
#include "solver/optimal.h"
#include "solver/search.h"

enum { FIRST_SLICE = 40, LONGEST_SLICE = 2000 };

/* The first goes forward: a backward search knows that it has won by meeting that one's root. */
static const Style mix[] = {
    {FORWARD, SEARCH_STEADY, 5, {0, {64, 32, 32, 4}, .proving = 25, .keeps_worse = true}},
    {BACKWARD, SEARCH_STEADY, 4, {0, {64, 32, 32, 4}, .proving = 15}},
    {FORWARD, SEARCH_FOLLOWER, 2, {0, {64, 32, 32, 4}, .proving = 15}},
    {FORWARD, SEARCH_STEADY, 12, {0, {64, 32, 32, 32}, .proving = 25}},
    {BACKWARD, SEARCH_STEADY, 3, {NO_PLAN, {64, 32, 32}, .proving = 15}},
    {FORWARD, SEARCH_FOLLOWER, 4, {0, {64, 32, 32, 4}, .proving = 15}},
    {FORWARD, SEARCH_RESTLESS, 3, {NO_PLAN, {64, 32, 32}}},
    {FORWARD, SEARCH_PLAIN, 1},
    {BACKWARD, SEARCH_PLAIN, 1},
};

typedef ARRAY(Search) Searches;

typedef struct {
    const Maze *maze;
    Budget budget;
    atomic_bool *settled;
    int index;
    SolveStatus status;
    Pushes solution;
    Thread *thread;
} Worker;

static bool any_holds_start(const Team *team)
{
    for (int i = 0; i < team->trees.count; i++)
        if (team->trees.items[i]->way == FORWARD && team->trees.items[i]->store.count)
            return true;
    return false;
}

static SolveStatus take_turns(Team *team, Searches *searches, Random random)
{
    for (int64_t slice = FIRST_SLICE;; slice = MIN(slice * 3 / 2, LONGEST_SLICE)) {
        for (int i = 0; i < searches->count; i++) {
            Search *search = &searches->items[i];
            if (search->style.kind == SEARCH_FOLLOWER && i > 0)
                search_lead(search - 1, search);
            if (search->style.kind == SEARCH_RESTLESS)
                search_stir(search, &random);
            TreeState state = search_run(search, slice * search->style.share);
            if (state == TREE_MET)
                return SOLVE_SOLVED;
            if (state == TREE_EXHAUSTED)
                return SOLVE_UNSOLVABLE;
            if (team->budget->expired)
                return SOLVE_TIMEOUT;
            if (state != TREE_FULL)
                continue;
            /* The others go on in the room that it leaves, as long as one of them goes forward. */
            search_free(search);
            ARRAY_REMOVE(searches, i);
            i--;
            if (!any_holds_start(team))
                return SOLVE_MEMORY;
        }
    }
}

/* The first thread does just what one alone would; the others vary it. */
static Style style_for(int thread, int index)
{
    Style style = mix[index];
    if (style.taste.plan != NO_PLAN)
        style.taste.plan += thread / 2;
    style.taste.keeps_worse ^= thread % 2;
    style.share *= thread && style.kind == SEARCH_RESTLESS ? 3 : 1;
    return style;
}

static void work(void *argument)
{
    Worker *worker = argument;
    const Maze *maze = worker->maze;
    worker->status = SOLVE_TIMEOUT;
    budget_look_at_clock(&worker->budget);
    if (worker->budget.expired)
        return;
    Team team = {maze, &worker->budget, macro_new(maze), judge_new(maze, &worker->budget)};
    Searches searches = {0};
    for (int i = 0; i < COUNT_OF(mix); i++)
        if (mix[i].way == FORWARD || !maze->needs_push)
            ARRAY_PUSH(&searches, search_new(&team, style_for(worker->index, i)));
    worker->status = take_turns(&team, &searches, (Random){(uint64_t)worker->index});
    worker->solution = team.solution;
    if (worker->status <= SOLVE_UNSOLVABLE)
        *worker->settled = true;
    for (int i = 0; i < searches.count; i++)
        search_free(&searches.items[i]);
    ARRAY_FREE(&searches);
    ARRAY_FREE(&team.trees);
    free(team.bars[FORWARD]);
    free(team.bars[BACKWARD]);
    judge_free(&team.judge);
    macro_free(team.macro);
}

/* Starts as many helpers as there are threads and memory for, and returns how many workers that
 * makes. The first keeps most of the memory, so that it seldom runs out sooner than one alone. */
static int start_helpers(Worker *workers, int wanted)
{
    Worker *first = &workers[0];
    size_t tables = budget_table_bytes(first->maze->size), bytes = first->budget.bytes_left;
    size_t helpers = MIN((size_t)wanted - 1, bytes / 4 / tables);
    int count = 1;
    for (; count <= (int)helpers; count++) {
        Worker *helper = &workers[count];
        size_t share = (bytes - helpers * tables) / 4 / helpers;
        *helper = (Worker){first->maze, first->budget, first->settled, .index = count};
        helper->budget.bytes_left = share;
        helper->thread = system_thread_start(work, helper);
        if (!helper->thread)
            break;
        first->budget.bytes_left -= tables + share;
    }
    return count;
}

static SolveStatus run_workers(const Maze *maze, int threads, Budget *budget, Pushes *solution)
{
    atomic_bool settled = false;
    Worker workers[SOLVER_THREAD_LIMIT] = {{maze, *budget, &settled}};
    workers[0].budget.settled = &settled;
    int count = start_helpers(workers, CLAMP(threads, 1, SOLVER_THREAD_LIMIT));
    work(&workers[0]);
    SolveStatus status = SOLVE_MEMORY;
    for (int i = 0; i < count; i++) {
        system_thread_join(workers[i].thread);
        budget->steps += workers[i].budget.steps;
        if (workers[i].status == SOLVE_SOLVED && status != SOLVE_SOLVED)
            *solution = workers[i].solution;
        else
            ARRAY_FREE(&workers[i].solution);
        status = MIN(status, workers[i].status);
    }
    return status;
}

static SolveStatus find_pushes(const Maze *maze, Aim aim, int threads, Budget *budget,
                               Pushes *solution)
{
    if (maze->hopeless)
        return SOLVE_UNSOLVABLE;
    if (!budget_charge_tables(budget, maze->size))
        return SOLVE_MEMORY;
    if (aim == ANY_SOLUTION)
        return run_workers(maze, threads, budget, solution);
    Quest quest = {.measure = aim == FEWEST_MOVES ? BY_MOVES : BY_PUSHES, .to_beat = INT64_MAX};
    return optimal_search(maze, &quest, budget, solution);
}

Answer solve(const SokPosition *position, bool pushed, Aim aim, Limits limits)
{
    if (sok_position_is_solved(position, pushed))
        return (Answer){SOLVE_SOLVED, string_copy("")};
    Budget budget = budget_new(limits);
    budget_look_at_clock(&budget);
    if (budget.expired)
        return (Answer){SOLVE_TIMEOUT};
    Maze *maze = maze_new(position, pushed);
    Pushes solution = {0};
    Answer answer = {find_pushes(maze, aim, limits.threads, &budget, &solution)};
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
