/* No one search wins everywhere, so several take short turns. Further threads run other mixes. */
#include "base/system.h"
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

static SolveStatus run_workers(const Maze *maze, Limits limits, Pushes *solution, int64_t *steps)
{
    int count = CLAMP(limits.threads, 1, SOLVER_THREAD_LIMIT);
    atomic_bool settled = false;
    Worker *workers = NEW_ARRAY(Worker, count);
    for (int i = count - 1; i >= 0; i--) {
        workers[i] = (Worker){maze, budget_new(limits), &settled, i};
        workers[i].budget.settled = &settled;
        /* The first keeps most of the memory, so that it seldom runs out sooner than one alone. */
        size_t *bytes = &workers[i].budget.bytes_left;
        if (count > 1)
            *bytes = i ? *bytes / 4 / (size_t)(count - 1) : *bytes / 4 * 3;
        if (i)
            workers[i].thread = system_thread_start(work, &workers[i]);
    }
    work(&workers[0]);
    SolveStatus status = SOLVE_MEMORY;
    for (int i = 0; i < count; i++) {
        system_thread_join(workers[i].thread);
        *steps += workers[i].budget.steps;
        if (workers[i].status == SOLVE_SOLVED && status != SOLVE_SOLVED)
            *solution = workers[i].solution;
        else
            ARRAY_FREE(&workers[i].solution);
        status = MIN(status, workers[i].status);
    }
    free(workers);
    return status;
}

Answer solve(const Position *position, bool pushed, Aim aim, Limits limits)
{
    if (position_is_solved(position, pushed))
        return (Answer){SOLVE_SOLVED, string_copy("")};
    Maze *maze = maze_new(position, pushed);
    Pushes solution = {0};
    Answer answer = {SOLVE_UNSOLVABLE};
    if (!maze->hopeless && aim == ANY_SOLUTION) {
        answer.status = run_workers(maze, limits, &solution, &answer.steps);
    } else if (!maze->hopeless) {
        Budget budget = budget_new(limits);
        answer.status =
            optimal_search(maze, &(Quest){aim == FEWEST_MOVES ? BY_MOVES : BY_PUSHES, INT64_MAX},
                           &budget, &solution);
        answer.steps = budget.steps;
    }
    if (answer.status == SOLVE_SOLVED)
        answer.letters = maze_letters(position, &solution);
    Outcome outcome =
        answer.letters ? moves_replay(position, answer.letters) : (Outcome){VERDICT_ILLEGAL};
    if (answer.status == SOLVE_SOLVED && outcome.verdict != VERDICT_SOLVED)
        abort(); /* never show a wrong answer */
    answer.moves = outcome.moves;
    answer.pushes = outcome.pushes;
    ARRAY_FREE(&solution);
    maze_free(maze);
    return answer;
}
