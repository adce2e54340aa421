#include "solver/search/search.h"

enum { FIRST_DUE = 10000, LONGEST_RUN = 200000 }; /* steps */

Search search_new(SearchContext *context, Strategy strategy)
{
    return (Search){
        .strategy = strategy, .tree = tree_new(context, strategy.way), .due = FIRST_DUE};
}

void search_free(Search *search)
{
    fess_free(search->fess);
    rejoin_free(search->rejoin);
    hunt_free(search->hunt);
    few_boxes_free(search->few);
    plan_seed_free(&search->seed, search->tree->context->budget);
    tree_free(search->tree);
}

void search_seed(Search *leader, Search *follower)
{
    if (!leader->fess || leader->strategy.way == follower->strategy.way ||
        leader->steps < leader->due)
        return;
    leader->due = leader->steps * 3 / 2;
    PlanSeed seed = fess_take_seed(leader->fess);
    if (!seed.stages.count)
        return;
    search_free(follower);
    *follower = search_new(leader->tree->context, follower->strategy);
    follower->seed = seed;
}

static int one_of(Random *random, int a, int b, int c)
{
    return (int[]){a, b, c}[random_below(random, 3)];
}

void search_restart(Search *search, Random *random)
{
    if (search->steps < search->due)
        return;
    SearchContext *context = search->tree->context;
    Strategy strategy = search->strategy;
    int64_t due = MIN(search->due * 2, LONGEST_RUN);
    strategy.tuning.plan = random_below(random, 6) + NO_PLAN;
    strategy.tuning.weights.region = one_of(random, 16, 64, 128);
    strategy.tuning.weights.doorway = one_of(random, 0, 32, 32);
    strategy.tuning.weights.blocker = one_of(random, 0, 32, 96);
    strategy.tuning.weights.stranded = one_of(random, 4, 32, 64);
    strategy.tuning.keeps_worse = random_below(random, 2);
    search_free(search);
    *search = search_new(context, strategy);
    search->due = due;
}

/* The tree lists its positions in the order they were found, so it is its own queue. */
static void take_breadth_first_turn(Search *search)
{
    Tree *tree = search->tree;
    const Maze *maze = tree->context->maze;
    if (search->expanded == tree->store.count) {
        tree->state = TREE_EXHAUSTED;
        return;
    }
    int parent = search->expanded++;
    tree_load(tree, parent);
    budget_step(tree->context->budget, maze->size / 4);
    EACH_BIT (box, tree->movable, maze->words) {
        SOK_EACH_DIRECTION (direction) {
            Move move = move_of(box, box + maze->offsets[direction], direction);
            bool legal = bits_has(maze->live[tree->way], move.to) &&
                         macro_can_start(maze, tree->boxes, tree->reach, box, tree->way, direction);
            if (!legal || !tree_can_grow(tree))
                continue;
            if (tree_try(tree, move))
                tree_add_child(tree, parent, move);
        }
    }
}

static void take_hunting_turn(Search *search)
{
    SearchContext *context = search->tree->context;
    FewOutcome outcome = hunt_try_next(search->hunt, context->budget);
    if (outcome == FEW_FREE)
        search->tree->state = TREE_FULL;
    if (outcome != FEW_LOST)
        return;
    search->tree->state = TREE_EXHAUSTED;
    context->leads->culprits =
        alloc_copy(hunt_group(search->hunt), 2 * (size_t)context->maze->words * sizeof(Word));
}

static void begin(Search *search)
{
    Tree *tree = search->tree;
    SearchContext *context = tree->context;
    SearchKind kind = search->strategy.kind;
    search->has_roots = true;
    if (kind == SEARCH_HUNTING) {
        search->few = few_boxes_new(&context->detector, context->macro);
        search->hunt = hunt_new(search->few, context->maze, &context->leads->suspects, INT32_MAX);
        return;
    }
    tree_add_roots(tree);
    if (search->strategy.from_leads)
        tree_add_winnable_roots(tree);
    if (kind == SEARCH_BREADTH_FIRST || !tree_can_grow(tree))
        return;
    if (kind == SEARCH_REJOINING)
        search->rejoin = rejoin_new(tree, &context->leads->winnable, search->strategy.follows);
    else
        search->fess = fess_new(tree, search->strategy.tuning, &search->seed);
}

TreeState search_run(Search *search, int64_t steps)
{
    Tree *tree = search->tree;
    Budget *budget = tree->context->budget;
    int64_t began = budget->steps, end = began + steps - search->overdrawn;
    if (search->strategy.kind == SEARCH_SEEDED && !search->seed.stages.count)
        return TREE_GROWING;
    if (!search->has_roots && end <= began) {
        search->overdrawn -= steps;
        return TREE_GROWING;
    }
    if (!search->has_roots)
        begin(search);
    while (tree_can_grow(tree) && budget->steps < end) {
        if (search->fess)
            fess_take_turn(search->fess);
        else if (search->rejoin)
            rejoin_take_turn(search->rejoin);
        else if (search->hunt)
            take_hunting_turn(search);
        else
            take_breadth_first_turn(search);
    }
    search->overdrawn = tree->context->leads ? budget->steps - end : 0;
    search->steps += budget->steps - began;
    /* Work cut short by the clock proves nothing. */
    return tree->state == TREE_EXHAUSTED && budget->expired ? TREE_GROWING : tree->state;
}
