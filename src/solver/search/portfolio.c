#include "solver/search/portfolio.h"

#include "base/system.h"
#include "solver/search/search.h"

enum { FIRST_SLICE = 40, LONGEST_SLICE = 2000 };

/* The first goes forward: a backward search knows that it has won by meeting that one's root. */
static const Strategy mix[] = {
    {.way = FORWARD,
     .kind = SEARCH_STEADY,
     .share = 5,
     .tuning = {.weights = {.region = 64, .doorway = 32, .blocker = 32, .stranded = 4},
                .proving = 25,
                .keeps_worse = true}},
    {.way = BACKWARD,
     .kind = SEARCH_STEADY,
     .share = 4,
     .tuning = {.weights = {.region = 64, .doorway = 32, .blocker = 32, .stranded = 4},
                .proving = 15}},
    {.way = FORWARD,
     .kind = SEARCH_SEEDED,
     .share = 2,
     .tuning = {.weights = {.region = 64, .doorway = 32, .blocker = 32, .stranded = 4},
                .proving = 15}},
    {.way = FORWARD,
     .kind = SEARCH_STEADY,
     .share = 12,
     .tuning = {.weights = {.region = 64, .doorway = 32, .blocker = 32, .stranded = 32},
                .proving = 25}},
    {.way = BACKWARD,
     .kind = SEARCH_STEADY,
     .share = 3,
     .tuning = {.plan = NO_PLAN,
                .weights = {.region = 64, .doorway = 32, .blocker = 32},
                .proving = 15}},
    {.way = FORWARD,
     .kind = SEARCH_SEEDED,
     .share = 4,
     .tuning = {.weights = {.region = 64, .doorway = 32, .blocker = 32, .stranded = 4},
                .proving = 15}},
    {.way = FORWARD,
     .kind = SEARCH_RESTARTING,
     .share = 3,
     .tuning = {.plan = NO_PLAN, .weights = {.region = 64, .doorway = 32, .blocker = 32}}},
    {.way = FORWARD, .kind = SEARCH_BREADTH_FIRST, .share = 1},
    {.way = BACKWARD, .kind = SEARCH_BREADTH_FIRST, .share = 1},
};

/* With leads, the first thread runs these before the others. */
static const Strategy led_mix[] = {
    {.way = FORWARD, .kind = SEARCH_REJOINING, .share = 36},
    {.way = FORWARD, .kind = SEARCH_REJOINING, .share = 36, .follows = true},
    {.way = FORWARD, .kind = SEARCH_HUNTING, .share = 32},
    {.way = BACKWARD,
     .kind = SEARCH_STEADY,
     .share = 8,
     .from_leads = true,
     .tuning = {.plan = NO_PLAN,
                .weights = {.region = 64, .doorway = 32, .blocker = 32},
                .proving = 15}},
    {.way = BACKWARD, .kind = SEARCH_BREADTH_FIRST, .share = 2, .from_leads = true},
};

typedef ARRAY(Search) Searches;

typedef struct {
    const Maze *maze;
    Leads *leads;
    Budget budget;
    atomic_bool *settled;
    int index;
    SolveStatus status;
    Pushes solution;
    Thread *thread;
} Worker;

static bool any_holds_start(const SearchContext *context)
{
    for (int i = 0; i < context->trees.count; i++)
        if (context->trees.items[i]->way == FORWARD && context->trees.items[i]->store.count)
            return true;
    return false;
}

static bool any_yet_to_start(const Searches *searches)
{
    for (int i = 0; i < searches->count; i++) {
        const Search *search = &searches->items[i];
        if (!search->has_roots && search->strategy.way == FORWARD &&
            search->strategy.kind == SEARCH_STEADY)
            return true;
    }
    return false;
}

static SolveStatus take_turns(SearchContext *context, Searches *searches, Random random)
{
    for (int64_t slice = FIRST_SLICE;; slice = MIN(slice * 3 / 2, LONGEST_SLICE)) {
        for (int i = 0; i < searches->count; i++) {
            Search *search = &searches->items[i];
            if (search->strategy.kind == SEARCH_SEEDED && i > 0)
                search_seed(search - 1, search);
            if (search->strategy.kind == SEARCH_RESTARTING)
                search_restart(search, &random);
            TreeState state = search_run(search, slice * search->strategy.share);
            if (state == TREE_MET)
                return SOLVE_SOLVED;
            if (state == TREE_EXHAUSTED)
                return SOLVE_UNSOLVABLE;
            if (context->budget->expired)
                return SOLVE_TIMEOUT;
            if (state != TREE_FULL)
                continue;
            /* The others go on in the room that it leaves, as long as one of them goes forward. */
            search_free(search);
            ARRAY_REMOVE(searches, i);
            i--;
            if (!any_holds_start(context) && !any_yet_to_start(searches))
                return SOLVE_MEMORY;
        }
    }
}

/* The first thread does just what one alone would; the others vary it. */
static Strategy strategy_for(int thread, int index)
{
    Strategy strategy = mix[index];
    if (strategy.tuning.plan != NO_PLAN)
        strategy.tuning.plan += thread / 2;
    strategy.tuning.keeps_worse ^= thread % 2;
    strategy.share *= thread && strategy.kind == SEARCH_RESTARTING ? 3 : 1;
    return strategy;
}

static void work(void *argument)
{
    Worker *worker = argument;
    const Maze *maze = worker->maze;
    worker->status = SOLVE_TIMEOUT;
    budget_look_at_clock(&worker->budget);
    if (worker->budget.expired)
        return;
    SearchContext context = {.maze = maze,
                             .budget = &worker->budget,
                             .leads = worker->leads,
                             .macro = macro_new(maze),
                             .detector = detector_new(maze, &worker->budget)};
    Searches searches = {0};
    Leads *leads = worker->index == 0 ? worker->leads : NULL;
    Patterns *patterns = &context.detector.patterns[FORWARD];
    if (leads)
        patterns_add_all(patterns, &leads->lost, 0);
    int patterns_given = patterns->count;
    for (int i = 0; leads && i < COUNT_OF(led_mix); i++)
        if (!maze->needs_push && (leads->winnable.count || led_mix[i].kind == SEARCH_HUNTING))
            ARRAY_PUSH(&searches, search_new(&context, led_mix[i]));
    int led = searches.count;
    for (int i = 0; i < COUNT_OF(mix); i++)
        if (mix[i].way == FORWARD || !maze->needs_push)
            ARRAY_PUSH(&searches, search_new(&context, strategy_for(worker->index, i)));
    /* Planning a large level takes longer than most rejoinings do. */
    for (int i = led; led > 1 && i < searches.count; i++)
        searches.items[i].overdrawn =
            (int64_t)maze->boxes * maze->boxes * searches.items[i].strategy.share;
    worker->status = take_turns(&context, &searches, (Random){.state = (uint64_t)worker->index});
    worker->solution = context.solution;
    if (worker->status <= SOLVE_UNSOLVABLE)
        *worker->settled = true;
    for (int i = 0; i < searches.count; i++)
        search_free(&searches.items[i]);
    ARRAY_FREE(&searches);
    if (leads)
        patterns_add_all(&leads->lost, patterns, patterns_given);
    ARRAY_FREE(&context.trees);
    free(context.blocked_by[FORWARD]);
    free(context.blocked_by[BACKWARD]);
    detector_free(&context.detector);
    macro_free(context.macro);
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
        *helper = (Worker){.maze = first->maze,
                           .leads = first->leads,
                           .budget = first->budget,
                           .settled = first->settled,
                           .index = count};
        helper->budget.bytes_left = share;
        helper->thread = system_thread_start(work, helper);
        if (!helper->thread)
            break;
        first->budget.bytes_left -= tables + share;
    }
    return count;
}

SolveStatus portfolio_search(const Maze *maze, Leads *leads, int threads, Budget *budget,
                             Pushes *solution)
{
    atomic_bool settled = false;
    Worker workers[SOLVER_THREAD_LIMIT] = {
        {.maze = maze, .leads = leads, .budget = *budget, .settled = &settled}};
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
