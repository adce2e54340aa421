#include "solver/search.h"

enum { FIRST_TRAIL_STEPS = 10000 };

Search search_new(Team *team, Style style)
{
    return (Search){style, tree_new(team, style.way), .trail_due = FIRST_TRAIL_STEPS};
}

void search_free(Search *search)
{
    fess_free(search->fess);
    tree_free(search->tree);
    trail_free(&search->trail);
}

void search_lead(Search *leader, Search *follower)
{
    if (!leader->fess || leader->style.way == follower->style.way ||
        leader->steps < leader->trail_due)
        return;
    leader->trail_due = leader->steps * 3 / 2;
    Trail trail = fess_take_trail(leader->fess);
    if (!trail.stages.count)
        return;
    search_free(follower);
    *follower = search_new(leader->tree->team, follower->style);
    follower->trail = trail;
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
        EACH_DIRECTION (direction) {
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
    if (search->style.follows && !search->trail.stages.count)
        return TREE_GROWING;
    if (!search->planted) {
        search->planted = true;
        tree_plant(tree);
        if (!search->style.plain && tree_can_grow(tree))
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
