/* No one search wins everywhere, so several take short turns. Further threads run other mixes. */
#include "base/system.h"
#include "solver/optimal.h"
#include "solver/search.h"

enum { FIRST_SLICE = 40, LONGEST_SLICE = 2000 };

/* The first goes forward: a backward search knows that it has won by meeting that one's root. */
static const Style mix[] = {
    {FORWARD, 0, false, 6},       {BACKWARD, NO_PLAN, false, 2}, {FORWARD, NO_PLAN, false, 2},
    {FORWARD, 1, false, 2, true}, {FORWARD, NO_PLAN, true, 1},   {BACKWARD, NO_PLAN, true, 1},
};

typedef struct {
    const Maze *maze;
    Budget budget;
    atomic_bool *settled;
    int index;
    SolveStatus status;
    Pushes solution;
    Thread *thread;
} Worker;

static void drop(Team *team, Ints *shares, int index)
{
    search_free(team->searches.items[index]);
    ARRAY_REMOVE(&team->searches, index);
    ARRAY_REMOVE(shares, index);
}

static SolveStatus take_turns(Team *team, Ints *shares)
{
    for (int64_t slice = FIRST_SLICE;; slice = MIN(slice * 3 / 2, LONGEST_SLICE)) {
        for (int i = 0; i < team->searches.count; i++) {
            SearchState state = search_run(team->searches.items[i], slice * shares->items[i]);
            if (state == SEARCH_MET)
                return SOLVE_SOLVED;
            if (state == SEARCH_EXHAUSTED)
                return SOLVE_UNSOLVABLE;
            if (team->budget->expired)
                return SOLVE_TIMEOUT;
            if (state != SEARCH_FULL)
                continue;
            /* The others go on in the room that it leaves, as long as one of them goes forward. */
            drop(team, shares, i--);
            bool forward = false;
            for (int other = 0; other < team->searches.count; other++)
                forward |= search_has_start(team->searches.items[other]);
            if (!forward)
                return SOLVE_MEMORY;
        }
    }
}

static void work(void *argument)
{
    Worker *worker = argument;
    const Maze *maze = worker->maze;
    Team team = {maze, &worker->budget, judge_new(maze, &worker->budget), macro_new(maze)};
    Ints shares = {0};
    for (int i = 0; i < COUNT_OF(mix); i++) {
        Style style = mix[i];
        if (style.plan != NO_PLAN)
            style.plan += worker->index * COUNT_OF(mix) + worker->index;
        if (worker->index)
            style.share = mix[(i + worker->index) % COUNT_OF(mix)].share;
        if (style.way == BACKWARD && maze->needs_push)
            continue;
        ARRAY_PUSH(&team.searches, search_new(&team, style));
        ARRAY_PUSH(&shares, style.share);
    }
    worker->status = take_turns(&team, &shares);
    worker->solution = team.solution;
    if (worker->status <= SOLVE_UNSOLVABLE)
        *worker->settled = true;
    while (team.searches.count)
        drop(&team, &shares, 0);
    ARRAY_FREE(&team.searches);
    ARRAY_FREE(&shares);
    macro_free(team.macro);
    judge_free(&team.judge);
}

static SolveStatus run_workers(const Maze *maze, Limits limits, Pushes *solution, int64_t *steps)
{
    int count = CLAMP(limits.threads, 1, SOLVER_THREAD_LIMIT);
    atomic_bool settled = false;
    Worker *workers = NEW_ARRAY(Worker, count);
    for (int i = count - 1; i >= 0; i--) {
        workers[i] = (Worker){maze, budget_new(limits, count), &settled, i};
        workers[i].budget.settled = &settled;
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
        Budget budget = budget_new(limits, 1);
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
