#include "solver/search/portfolio.h"

#include "base/system.h"
#include "solver/deadlock/pattern_feed.h"
#include "solver/search/search.h"

enum { FIRST_SLICE = 40, LONGEST_SLICE = 700 };

typedef ARRAY(Searcher) Searchers;

typedef struct {
    const Maze *maze;
    Clues *clues;
    atomic_bool settled;
    PatternFeed feeds[2]; /* by Way */
} Portfolio;

typedef struct {
    Portfolio *shared;
    Budget budget;
    int index;
    int patterns_read[2];
    SolveStatus status;
    Pushes solution;
    Thread *thread;
} PortfolioThread;

/* The first thread takes nothing from the others, so that they can never lead it astray. */
static void share_proofs(PortfolioThread *worker, Detector *detector)
{
    for (Way way = FORWARD; way <= BACKWARD; way++) {
        PatternFeed *feed = &worker->shared->feeds[way];
        if (worker->index == 0)
            pattern_feed_post(feed, &detector->patterns[way]);
        else
            worker->patterns_read[way] =
                pattern_feed_read(feed, worker->patterns_read[way], &detector->patterns[way]);
    }
}

static SolveStatus take_turns(PortfolioThread *worker, SearchContext *context, Searchers *searches)
{

    Random random = {.state = (uint64_t)worker->index};
    for (int64_t slice = FIRST_SLICE;; slice = MIN(slice * 3 / 2, LONGEST_SLICE)) {
        bool any_goes_on = false;
        for (int i = 0; i < searches->count; i++) {
            Searcher *search = &searches->items[i];
            if (search->strategy.leader)
                search_follow(search, search - search->strategy.leader);
            if (search->strategy.draw)
                search_restart(search, &random);
            TreeState state = search_run(search, slice * search->strategy.share);
            if (state == TREE_MET)
                return SOLVE_SOLVED;
            if (state == TREE_EXHAUSTED)
                return SOLVE_UNSOLVABLE;
            if (context->budget->expired)
                return SOLVE_TIMEOUT;
            any_goes_on |= state == TREE_GROWING;
        }
        if (!any_goes_on)
            return SOLVE_MEMORY;
        share_proofs(worker, &context->detector);
    }
}

static Searchers choose_searches(const PortfolioThread *worker, SearchContext *context)
{
    const Maze *maze = context->maze;
    const Clues *clues = context->clues;
    Strategies strategies = {0};
    if (clues && worker->index == 0 && !maze->needs_push)
        strategies_add_clued(&strategies, clues->winnable.count);
    int clued = strategies.count;

    strategies_add_mix(&strategies, maze, worker->index);

    Searchers searches = {0};
    for (int i = 0; i < strategies.count; i++) {
        Strategy strategy = strategies.items[i];
        ARRAY_PUSH(&searches, search_new(context, strategy));
        /* Planning a large level takes longer than most rejoinings do. */
        if (clued > 1 && i >= clued)
            ARRAY_LAST(&searches).overdrawn =
                (int64_t)maze->boxes * maze->boxes * strategy.share / 3;
    }
    ARRAY_FREE(&strategies);
    return searches;
}

static void work(void *argument)
{
    PortfolioThread *worker = argument;
    Portfolio *shared = worker->shared;
    const Maze *maze = shared->maze;
    worker->status = SOLVE_TIMEOUT;
    budget_look_at_clock(&worker->budget);
    if (worker->budget.expired)
        return;
    SearchContext context = search_context_new(maze, &worker->budget);
    context.clues = shared->clues;
    Patterns *patterns = &context.detector.patterns[FORWARD];
    Patterns *kept = context.clues && worker->index == 0 ? &context.clues->lost : NULL;
    if (kept)
        patterns_add_all(patterns, kept, 0);
    int patterns_given = patterns->count;

    Searchers searches = choose_searches(worker, &context);
    worker->status = take_turns(worker, &context, &searches);
    worker->solution = context.solution;
    if (worker->status <= SOLVE_UNSOLVABLE)
        shared->settled = true;
    ARRAY_FREE_EACH(&searches, search_close);

    if (kept)
        patterns_add_all(kept, patterns, patterns_given);
    search_context_free(&context);
}

/* Starts as many helpers as there are threads and memory for, and returns how many workers that
 * makes. The first keeps most of the memory, so that it seldom runs out sooner than one alone. */
static int start_helpers(PortfolioThread *workers, int wanted)
{
    PortfolioThread *first = &workers[0];
    Portfolio *shared = first->shared;
    for (Way way = FORWARD; way <= BACKWARD && wanted > 1; way++)
        pattern_feed_open(&shared->feeds[way], shared->maze, &first->budget);
    size_t tables = budget_table_bytes(shared->maze->size), bytes = first->budget.bytes_left;
    size_t helpers = MIN((size_t)wanted - 1, bytes / 4 / tables);
    int count = 1;
    for (; count <= (int)helpers; count++) {
        PortfolioThread *helper = &workers[count];
        size_t share = (bytes - helpers * tables) / 4 / helpers;
        *helper = (PortfolioThread){.shared = shared, .budget = first->budget, .index = count};
        helper->budget.bytes_left = share;
        helper->thread = system_thread_start(work, helper);
        if (!helper->thread)
            break;
        first->budget.bytes_left -= tables + share;
    }
    return count;
}

SolveStatus portfolio_search(const Maze *maze, Clues *clues, int threads, Budget *budget,
                             Pushes *solution)
{
    Portfolio shared = {.maze = maze, .clues = clues};
    PortfolioThread workers[SOLVER_THREAD_LIMIT] = {{.shared = &shared, .budget = *budget}};
    workers[0].budget.settled = &shared.settled;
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
    for (Way way = FORWARD; way <= BACKWARD; way++)
        pattern_feed_close(&shared.feeds[way], &workers[0].budget);
    return status;
}
