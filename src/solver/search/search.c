#include "solver/search/search.h"

#include "solver/search/direct.h"

enum { FIRST_BEST_DUE = 10000, FIRST_CHASE_DUE = 3000 }; /* steps */

static void open_run(Searcher *search)
{
    SearchContext *context = search->context;
    search->run = (SearchRun){.tree = tree_new(context, search->strategy.way),
                              .line = node_store_new(context->maze, context->budget),
                              .best_due = search->strategy.kind == SEARCH_CHASING ? FIRST_CHASE_DUE
                                                                                  : FIRST_BEST_DUE};
}

void search_close(Searcher *search)
{
    SearchRun *run = &search->run;
    if (!run->tree)
        return;
    fess_free(run->fess);
    rejoin_free(run->rejoin);
    novelty_search_free(run->novelty);
    losing_groups_free(run->groups);
    few_boxes_free(run->few);
    node_store_free(&run->line);
    tree_free(run->tree);
    *run = (SearchRun){0};
}

Searcher search_new(SearchContext *context, Strategy strategy)
{
    Searcher search = {.context = context, .strategy = strategy, .run_length = strategy.first_run};
    /* On a level that starts solved, it would meet the start without a pull. */
    search.retired = strategy.way == BACKWARD && context->maze->needs_push;
    if (!search.retired)
        open_run(&search);
    return search;
}

static int best_node(SearchRun *run, bool roves)
{
    if (run->fess)
        return fess_best(run->fess, roves ? run->seen : 0);
    return run->novelty ? novelty_search_take_best(run->novelty) : rejoin_best(run->rejoin);
}

static void look_for_better_line(Searcher *search)
{
    SearchRun *run = &search->run;
    if ((!run->fess && !run->rejoin && !run->novelty) || run->steps < run->best_due)
        return;
    int every = search->strategy.new_line_every;
    bool roves = every && run->steps / 2 > every;
    run->best_due = run->steps + (roves ? every : run->steps / 2);
    int best = best_node(run, roves);
    run->seen = run->tree->store.count;
    search->news += best != run->best;
    run->best = best;
}

static void copy_line(SearchRun *run, const SearchRun *leader)
{
    const NodeStore *store = &leader->tree->store;
    for (int at = leader->best; at != NO_NODE; at = node_store_node(store, at)->parent) {
        const Node *node = node_store_node(store, at);
        int copy =
            node_store_add(&run->line, node->boxes, node->hash, node->player, NO_NODE, node->move);
        if (copy == NO_NODE) {
            run->tree->state = TREE_FULL;
            return;
        }
    }
}

/* Plays the line again, as far as it is not known to be dead by now. */
static void retrace(Tree *tree, const NodeStore *line)
{
    const Node *root = node_store_node(line, line->count - 1);
    int at = node_store_find(&tree->store, root->boxes, root->hash, root->player);
    for (int i = line->count - 2; i >= 0 && at != NO_NODE && tree_can_grow(tree); i--) {
        BoxMove move = node_store_node(line, i)->move;
        tree_load_boxes(tree, at);
        at = tree_try(tree, move) ? tree_add_child(tree, at, move) : NO_NODE;
    }
}

/* A chase that follows a chase goes the way of the line that the leader was after, so it sets out
 * from anywhere on that line. By turns, the two ends of a solution are bent toward each other. */
void search_follow(Searcher *search, Searcher *leader)
{
    look_for_better_line(leader);
    if (search->retired || search->followed == leader->news || !leader->run.best)
        return;
    search->followed = leader->news;
    search_close(search);
    open_run(search);
    SearchRun *run = &search->run;
    copy_line(run, &leader->run);
    tree_add_roots(run->tree);
    if (leader->strategy.kind == SEARCH_REJOINING)
        tree_add_winnable_roots(run->tree);
    else if (leader->run.line.count)
        retrace(run->tree, &leader->run.line);
}

void search_restart(Searcher *search, Random *random)
{
    if (search->retired ||
        (search->run.steps < search->run_length && search->run.tree->state != TREE_SPENT))
        return;
    search->run_length = MIN(search->run_length * 2, search->strategy.longest_run);
    search->strategy.draw(&search->strategy, random);
    search_close(search);
    open_run(search);
}

/* The tree lists its positions in the order they were found, so it is its own queue. */
static void take_breadth_first_turn(SearchRun *run)
{
    Tree *tree = run->tree;
    const Maze *maze = tree->context->maze;
    if (run->expanded == tree->store.count) {
        tree->state = TREE_EXHAUSTED;
        return;
    }
    int parent = run->expanded++;
    tree_load(tree, parent);
    budget_step(tree->context->budget, maze->size / 4);
    EACH_BIT (box, tree->movable, maze->words) {
        SOK_EACH_DIRECTION (direction) {
            BoxMove move = move_of(box, box + maze->offsets[direction], direction);
            bool legal = bits_has(maze->live[tree->way], move.to) &&
                         macro_can_start(maze, tree->boxes, tree->reach, box, tree->way, direction);
            if (legal && tree_can_grow(tree) && tree_try(tree, move))
                tree_add_child(tree, parent, move);
        }
    }
}

static void try_next_group(SearchRun *run)
{
    SearchContext *context = run->tree->context;
    FewOutcome outcome = losing_groups_try_next(run->groups, context->budget);
    if (outcome == FEW_FREE)
        run->tree->state = TREE_SPENT;
    if (outcome != FEW_LOST)
        return;
    run->tree->state = TREE_EXHAUSTED;
    context->clues->culprits = alloc_copy(losing_groups_last(run->groups),
                                          2 * (size_t)context->maze->words * sizeof(Word));
}

/* A known solution is the best line that a backward search could have found. */
static SeenTiles *first_seen_tiles(const SearchContext *context)
{
    SeenTiles *seen_tiles = seen_tiles_new(context->maze, context->budget);
    if (!seen_tiles || !context->clues)
        return seen_tiles;
    const NodeStore *winnable = &context->clues->winnable;
    for (int i = 0; i < winnable->count && budget_spend(context->budget, context->maze->size);
         i++) {
        const Word *boxes = node_store_node(winnable, i)->boxes;
        seen_tiles_note(seen_tiles, BACKWARD, boxes);
        seen_tiles_favour(seen_tiles, BACKWARD, boxes);
    }
    return seen_tiles;
}

static void begin(Searcher *search)
{
    SearchContext *context = search->context;
    const Strategy *strategy = &search->strategy;
    SearchRun *run = &search->run;
    run->has_begun = true;
    if (strategy->kind == SEARCH_LOSING_GROUPS) {
        run->few = few_boxes_new(&context->detector, context->macro);
        run->groups =
            losing_groups_new(run->few, context->maze, &context->clues->suspects, INT32_MAX);
        return;
    }
    bool needs_tiles = strategy->kind == SEARCH_NOVELTY || strategy->kind == SEARCH_REJOINING;
    if (needs_tiles && !context->seen_tiles) {
        context->seen_tiles = first_seen_tiles(context);
        run->tree->state = context->seen_tiles ? TREE_GROWING : TREE_FULL;
    }
    if (strategy->kind != SEARCH_CHASING)
        tree_add_roots(run->tree);
    if (strategy->from_clues)
        tree_add_winnable_roots(run->tree);
    if (!tree_can_grow(run->tree))
        return;
    if (strategy->kind == SEARCH_DIRECT)
        direct_search(run->tree);
    else if (strategy->kind == SEARCH_REJOINING)
        run->rejoin = rejoin_new(run->tree, &context->clues->winnable, strategy->rejoin);
    else if (strategy->kind == SEARCH_CHASING)
        run->rejoin = rejoin_new(run->tree, &run->line, strategy->rejoin);
    else if (strategy->kind == SEARCH_NOVELTY)
        run->novelty = novelty_search_new(run->tree, strategy->novelty);
    else if (strategy->kind == SEARCH_FESS)
        run->fess = fess_new(run->tree, strategy->fess_nearby);
}

static void take_turn(SearchRun *run)
{
    if (run->fess)
        fess_take_turn(run->fess);
    else if (run->rejoin)
        rejoin_take_turn(run->rejoin);
    else if (run->novelty)
        novelty_search_take_turn(run->novelty);
    else if (run->groups)
        try_next_group(run);
    else
        take_breadth_first_turn(run);
}

TreeState search_run(Searcher *search, int64_t steps)
{
    SearchRun *run = &search->run;
    Budget *budget = search->context->budget;
    bool awaits_leader = search->strategy.leader && !run->line.count;
    if (search->retired || awaits_leader)
        return TREE_SPENT;
    if (steps <= search->overdrawn) {
        search->overdrawn -= steps;
        return run->tree->state == TREE_MET ? TREE_MET : TREE_GROWING;
    }
    int64_t began = budget->steps, end = began + steps - search->overdrawn;
    if (!run->has_begun)
        begin(search);
    while (tree_can_grow(run->tree) && budget->steps < end)
        take_turn(run);
    run->steps += budget->steps - began;
    search->overdrawn = MAX(budget->steps - end, 0);

    TreeState state = run->tree->state;
    if (state == TREE_FULL) {
        search_close(search);
        search->retired = true;
    }
    /* Work cut short by the clock proves nothing. */
    return state == TREE_EXHAUSTED && budget->expired ? TREE_GROWING : state;
}
