#include "solver/search.h"

enum { FIRST_DUE = 10000, LONGEST_FLING = 200000 }; /* steps */

Search search_new(Team *team, Style style)
{
    return (Search){style, tree_new(team, style.way), .due = FIRST_DUE};
}

void search_free(Search *search)
{
    fess_free(search->fess);
    trail_free(&search->trail, search->tree->team->budget);
    tree_free(search->tree);
}

void search_lead(Search *leader, Search *follower)
{
    if (!leader->fess || leader->style.way == follower->style.way || leader->steps < leader->due)
        return;
    leader->due = leader->steps * 3 / 2;
    Trail trail = fess_take_trail(leader->fess);
    if (!trail.stages.count)
        return;
    search_free(follower);
    *follower = search_new(leader->tree->team, follower->style);
    follower->trail = trail;
}

static int one_of(Random *random, int a, int b, int c)
{
    return (int[]){a, b, c}[random_below(random, 3)];
}

void search_stir(Search *restless, Random *random)
{
    if (restless->steps < restless->due)
        return;
    Team *team = restless->tree->team;
    Style style = restless->style;
    int64_t due = MIN(restless->due * 2, LONGEST_FLING);
    style.taste.plan = random_below(random, 6) + NO_PLAN;
    style.taste.weights.region = one_of(random, 16, 64, 128);
    style.taste.weights.doorway = one_of(random, 0, 32, 32);
    style.taste.weights.blocker = one_of(random, 0, 32, 96);
    style.taste.weights.stranded = one_of(random, 4, 32, 64);
    style.taste.keeps_worse = random_below(random, 2);
    search_free(restless);
    *restless = search_new(team, style);
    restless->due = due;
}

/* The tree lists its positions in the order they were found, so it is its own queue. */
static void take_plain_turn(Search *search)
{
    Tree *tree = search->tree;
    const Maze *maze = tree->team->maze;
    if (search->expanded == tree->store.count) {
        tree->state = TREE_EXHAUSTED;
        return;
    }
    int parent = search->expanded++;
    tree_load(tree, parent);
    budget_step(tree->team->budget, maze->size / 4);
    EACH_BIT (box, tree->movable, maze->words) {
        SOK_EACH_DIRECTION (direction) {
            Move move = move_of(box, box + maze->offsets[direction], direction);
            if (tree_can_grow(tree) && bits_has(maze->live[tree->way], move.to) &&
                macro_can_start(maze, tree->boxes, tree->reach, box, tree->way, direction) &&
                tree_try(tree, move))
                tree_add_child(tree, parent, move);
        }
    }
}

TreeState search_run(Search *search, int64_t steps)
{
    Tree *tree = search->tree;
    Budget *budget = tree->team->budget;
    int64_t began = budget->steps;
    if (search->style.kind == SEARCH_FOLLOWER && !search->trail.stages.count)
        return TREE_GROWING;
    if (!search->planted) {
        search->planted = true;
        tree_plant(tree);
        if (search->style.kind != SEARCH_PLAIN && tree_can_grow(tree))
            search->fess = fess_new(tree, search->style.taste, &search->trail);
    }
    while (tree_can_grow(tree) && budget->steps < began + steps) {
        if (search->fess)
            fess_take_turn(search->fess);
        else
            take_plain_turn(search);
    }
    search->steps += budget->steps - began;
    /* Work cut short by the clock proves nothing. */
    return tree->state == TREE_EXHAUSTED && budget->expired ? TREE_GROWING : tree->state;
}
