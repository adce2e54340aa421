#include "solver/search/direct.h"

enum { MOST_FAILURES = 16 };

static bool has_room_to_pull(const Maze *maze, const Word *boxes, int box)
{
    SOK_EACH_DIRECTION (direction) {
        int near = box + maze->offsets[direction], far = near + maze->offsets[direction];
        if (maze_is_free(maze, boxes, near) && maze_is_free(maze, boxes, far))
            return true;
    }
    return false;
}

/* The empty goals from the outside of each heap inward, which is the reverse of how to fill them.
 */
static Ints goals_outside_first(const Maze *maze, Budget *budget)
{
    Ints order = {0};
    Word *packed = alloc_copy(maze->targets[FORWARD], (size_t)maze->words * sizeof(Word));
    for (int done = -1;
         done != order.count && budget_spend(budget, 4 * maze->boxes + maze->words);) {
        done = order.count;
        EACH_BIT (goal, packed, maze->words)
            if (!bits_has(maze->targets[BACKWARD], goal) && has_room_to_pull(maze, packed, goal))
                ARRAY_PUSH(&order, goal);
        for (int i = done; i < order.count; i++)
            bits_flip(packed, order.items[i]);
    }
    free(packed);
    return order;
}

/* Returns the new node, or NO_NODE. */
static int fill(Tree *tree, int parent, const Word *goal, int *failures)
{
    const Maze *maze = tree->context->maze;
    Macro *macro = tree->context->macro;
    tree_load(tree, parent);
    EACH_BIT (box, tree->boxes, maze->words) {
        if (bits_has(maze->targets[FORWARD], box))
            continue;
        if (*failures == MOST_FAILURES || !budget_spend(tree->context->budget, 4))
            break;
        const Arrival *end = macro_find(macro, tree->boxes, tree->reach, box, FORWARD, goal, 1);
        if (!macro->count)
            continue;
        budget_step(tree->context->budget, maze->size);
        if (end) {
            BoxMove move = move_of(box, end->cell, end->direction);
            tree_make_child(tree, move);
            return tree_add_child(tree, parent, move);
        }
        *failures += 1;
    }
    return NO_NODE;
}

void direct_search(Tree *tree)
{
    const Maze *maze = tree->context->maze;
    Ints goals = goals_outside_first(maze, tree->context->budget);
    Word *goal = maze_new_sets(maze, 1);
    int node = tree->store.count - 1, failures = 0;
    for (int i = goals.count - 1; i >= 0 && node != NO_NODE && tree_can_grow(tree); i--) {
        bits_flip(goal, goals.items[i]);
        node = fill(tree, node, goal, &failures);
        bits_flip(goal, goals.items[i]);
    }
    if (tree->state == TREE_GROWING)
        tree->state = TREE_SPENT;
    free(goal);
    ARRAY_FREE(&goals);
}
