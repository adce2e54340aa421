#include "solver/search/tree.h"

enum { MET_BITS = 1 << 22 };

SearchContext search_context_new(const Maze *maze, Budget *budget)
{
    return (SearchContext){.maze = maze,
                           .budget = budget,
                           .macro = macro_new(maze),
                           .detector = detector_new(maze, budget)};
}

void search_context_free(SearchContext *context)
{
    ARRAY_FREE(&context->trees);
    for (Way way = FORWARD; way <= BACKWARD; way++)
        free(context->met[way]);
    seen_tiles_free(context->seen_tiles);
    detector_free(&context->detector);
    macro_free(context->macro);
}

Tree *tree_new(SearchContext *context, Way way)
{
    Tree *tree = NEW(Tree);
    *tree = (Tree){
        .context = context, .way = way, .store = node_store_new(context->maze, context->budget)};
    maze_share_sets(context->maze, (Word * *[]){&tree->boxes, &tree->reach, &tree->movable,
                                                &tree->child, &tree->child_reach, NULL});
    ARRAY_PUSH(&context->trees, tree);
    if (!context->met[way])
        context->met[way] = NEW_ARRAY(Word, MET_BITS / WORD_BITS);
    return tree;
}

void tree_free(Tree *tree)
{
    SearchContext *context = tree->context;
    for (int i = context->trees.count - 1; i >= 0; i--)
        if (context->trees.items[i] == tree)
            ARRAY_REMOVE(&context->trees, i);
    node_store_free(&tree->store);
    free(tree->boxes);
    free(tree);
}

/* Adds the single pushes of a move, last first. A pull is added as the push that undoes it. */
static void add_steps(Tree *tree, int parent, BoxMove move, Pushes *pushes)
{
    const Maze *maze = tree->context->maze;
    Macro *macro = tree->context->macro;
    const Node *node = node_store_node(&tree->store, parent);
    maze_reach(maze, node->boxes, node->player, tree->reach);
    macro_explore(macro, node->boxes, tree->reach, move.from, tree->way, maze->live[tree->way]);
    int at = 0;
    while (macro->arrivals[at].cell != move.to || macro->arrivals[at].direction != move.direction)
        at++;
    for (; at >= 0; at = macro->arrivals[at].previous) {
        Arrival step = macro->arrivals[at];
        ARRAY_PUSH(pushes, tree->way == FORWARD
                               ? (Push){.cell = step.cell - maze->offsets[step.direction],
                                        .direction = step.direction}
                               : (Push){.cell = step.cell,
                                        .direction = sok_direction_opposite(step.direction)});
    }
}

/* TREE_MET once the whole way to the node is added. */
static TreeState add_path(Tree *tree, int index, Pushes *pushes, Budget *overtime)
{
    const Node *node = node_store_node(&tree->store, index);
    for (; node->parent != NO_NODE; node = node_store_node(&tree->store, node->parent)) {
        if (!budget_spend(overtime, tree->context->maze->size))
            return TREE_GROWING;
        if ((size_t)pushes->capacity * sizeof(Push) > overtime->bytes_left)
            return TREE_FULL;
        add_steps(tree, node->parent, node->move, pushes);
    }
    return TREE_MET;
}

static TreeState join_paths(Tree *forward, int forward_node, Tree *backward, int backward_node)
{
    SearchContext *context = (forward ? forward : backward)->context;
    Pushes *solution = &context->solution;
    Budget overtime = budget_overtime(context->budget);
    TreeState state = forward ? add_path(forward, forward_node, solution, &overtime) : TREE_MET;
    pushes_reverse(solution);
    if (backward && state == TREE_MET)
        state = add_path(backward, backward_node, solution, &overtime);
    if (state != TREE_MET)
        ARRAY_FREE(solution);
    context->budget->expired |= overtime.expired;
    return state;
}

static bool is_won(const Tree *tree, const Word *boxes)
{
    const Maze *maze = tree->context->maze;
    return tree->way == FORWARD && bits_within(boxes, maze->targets[FORWARD], maze->words);
}

/* The state that a new node leaves its tree in. */
static TreeState look_for_meeting(Tree *tree, int index)
{
    const SearchContext *context = tree->context;
    const Node *node = node_store_node(&tree->store, index);
    bool is_winnable = tree->way == FORWARD && context->clues &&
                       node_store_find(&context->clues->winnable, node->boxes, node->hash,
                                       node->player) != NO_NODE;
    if (node->parent != NO_NODE && (is_winnable || is_won(tree, node->boxes)))
        return join_paths(tree, index, NULL, NO_NODE);
    if (tree->way == BACKWARD && bits_has(tree->child_reach, context->maze->player) &&
        bits_within(tree->child, context->maze->targets[BACKWARD], context->maze->words))
        return join_paths(NULL, NO_NODE, tree, index);
    int bit = (int)(hash_with_player(node->hash, node->player) % MET_BITS);
    bits_add(context->met[tree->way], bit);
    if (!context->met[!tree->way] || !bits_has(context->met[!tree->way], bit))
        return tree->state;
    for (int i = 0; i < context->trees.count; i++) {
        Tree *other = context->trees.items[i];
        int there = other->way == tree->way
                        ? NO_NODE
                        : node_store_find(&other->store, node->boxes, node->hash, node->player);
        if (there == NO_NODE)
            continue;
        if (tree->way == FORWARD)
            return join_paths(tree, index, other, there);
        return join_paths(other, there, tree, index);
    }
    return tree->state;
}

bool tree_explore(Tree *tree, int box, MemoryBlock *moves, int count, size_t move_bytes)
{
    SearchContext *context = tree->context;
    const Maze *maze = context->maze;
    macro_explore(context->macro, tree->boxes, tree->reach, box, tree->way, maze->live[tree->way]);
    if (!context->macro->count)
        return false;
    budget_step(context->budget, maze->size);
    size_t most = (size_t)count + (size_t)context->macro->count;
    bool has_room = budget_reserve(context->budget, moves, most * move_bytes);
    if (!has_room)
        tree->state = TREE_FULL;
    return has_room;
}

int tree_make_child(Tree *tree, BoxMove move)
{
    const Maze *maze = tree->context->maze;
    bits_copy_moved(tree->child, tree->boxes, maze->words, move.from, move.to);
    tree->child_hash = tree->hash ^ maze->keys[move.from] ^ maze->keys[move.to];
    int player = macro_player(maze, tree->way, move.to, move.direction);
    player = tree->has_reach ? maze_reach_after(maze, tree->child, tree->reach, move.from, move.to,
                                                player, tree->child_reach)
                             : maze_reach(maze, tree->child, player, tree->child_reach);
    budget_step(tree->context->budget, maze->size / 4);
    return player;
}

bool tree_try(Tree *tree, BoxMove move)
{
    int player = tree_make_child(tree, move);
    return is_won(tree, tree->child) ||
           (node_store_find(&tree->store, tree->child, tree->child_hash, player) == NO_NODE &&
            !detector_finds_deadlock(&tree->context->detector, tree->way, tree->child,
                                     tree->child_reach, move.to));
}

int tree_add_child(Tree *tree, int parent, BoxMove move)
{
    int player = bits_next(tree->child_reach, tree->store.words, 0);
    int index = node_store_add(&tree->store, tree->child, tree->child_hash, player, parent, move);
    if (tree->context->seen_tiles)
        seen_tiles_note(tree->context->seen_tiles, tree->way, tree->child);
    tree->state = index == NO_NODE ? TREE_FULL : look_for_meeting(tree, index);
    return index;
}

bool tree_proves_dead(Tree *tree, int index, ProofShare *share, int64_t steps)
{
    SearchContext *context = tree->context;
    const Node *node = node_store_node(&tree->store, index);
    if (share->spent * 100 >= steps * share->percent || node->parent == NO_NODE)
        return false;
    int64_t before = context->budget->steps;
    bool dead = detector_finds_pattern(&context->detector, tree->way, node->boxes, node->player,
                                       node->move.to, context->macro);
    share->spent += context->budget->steps - before;
    return dead;
}

bool tree_holds_pattern(const Tree *tree, int index, int first)
{
    const Node *node = node_store_node(&tree->store, index);
    return patterns_match_since(tree_patterns(tree), node->boxes, node->player, first);
}

void tree_load_boxes(Tree *tree, int index)
{
    const Node *node = node_store_node(&tree->store, index);
    bits_copy(tree->boxes, node->boxes, tree->store.words);
    tree->hash = node->hash;
    tree->has_reach = false;
}

void tree_load(Tree *tree, int index)
{
    const Maze *maze = tree->context->maze;
    tree_load_boxes(tree, index);
    int player = node_store_node(&tree->store, index)->player;
    if (bits_has(tree->child_reach, player) && bits_within(tree->child, tree->boxes, maze->words))
        bits_copy(tree->reach, tree->child_reach, maze->words);
    else
        maze_reach(maze, tree->boxes, player, tree->reach);
    tree->has_reach = true;
    if (tree->way == FORWARD)
        corrals_restrict(tree->context->detector.corrals, tree->boxes, tree->reach,
                         maze->targets[FORWARD], tree->movable);
    else
        bits_copy(tree->movable, tree->boxes, maze->words);
}

void tree_add_roots(Tree *tree)
{
    const Maze *maze = tree->context->maze;
    bits_copy(tree->child, maze->targets[!tree->way], maze->words);
    tree->child_hash = maze_hash(maze, tree->child);
    Word *left = maze_new_sets(maze, 1);
    if (tree->way == BACKWARD)
        bits_subtract(left, maze->floor, tree->child, maze->words);
    else
        bits_add(left, maze->player);
    EACH_BIT (cell, left, maze->words) {
        budget_spend(tree->context->budget, maze->size / 4);
        if (!tree_can_grow(tree))
            break;
        maze_reach(maze, tree->child, cell, tree->child_reach);
        bits_subtract(left, left, tree->child_reach, maze->words);
        if (!detector_finds_deadlock(&tree->context->detector, tree->way, tree->child,
                                     tree->child_reach, SOK_NO_CELL))
            tree_add_child(tree, NO_NODE, (BoxMove){0});
    }
    free(left);
}

void tree_add_winnable_roots(Tree *tree)
{
    const Maze *maze = tree->context->maze;
    const NodeStore *winnable = &tree->context->clues->winnable;
    for (int i = 0; i < winnable->count && tree_can_grow(tree); i++) {
        const Node *node = node_store_node(winnable, i);
        budget_step(tree->context->budget, maze->size / 4);
        bits_copy(tree->child, node->boxes, maze->words);
        tree->child_hash = node->hash;
        maze_reach(maze, tree->child, node->player, tree->child_reach);
        if (bits_within(tree->child, maze->live[BACKWARD], maze->words) &&
            node_store_find(&tree->store, node->boxes, node->hash, node->player) == NO_NODE &&
            !detector_finds_deadlock(&tree->context->detector, BACKWARD, tree->child,
                                     tree->child_reach, SOK_NO_CELL))
            tree_add_child(tree, NO_NODE, (BoxMove){0});
    }
}
