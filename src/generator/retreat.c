#include "generator/retreat.h"

#include "generator/rating.h"
#include "solver/answer.h"
#include "solver/macro.h"
#include "solver/store.h"

enum { DEEPEST = 250, FIELD = 1 << 16, HOME_PENALTY = 4, SETUP_WORK = 150 };

typedef struct {
    Maze *maze;
    Budget budget;
    Store store;
    Queue layer;
    Word *boxes, *reach, *child_reach;
    int layer_start; /* the first node of the layer being filled */
} Search;

/* A node's cost counts the changes of box, and under those the pushes away from a goal. */
static int tangle_of(const Search *search, int index, int depth)
{
    const Maze *maze = search->maze;
    const Node *node = store_node(&search->store, index);
    int at_home = bits_shared(node->boxes, maze->targets[FORWARD], maze->words);
    int returns = MAX((int)(node->cost / FIELD) - maze->boxes, 0);
    return rating_score(returns, (int)(node->cost % FIELD), 0) + depth / 3 - HOME_PENALTY * at_home;
}

static void pull(Search *search, int parent, int box, SokDirection direction)
{
    const Maze *maze = search->maze;
    const Node *from = store_node(&search->store, parent);
    int to = box + maze->offsets[direction];
    uint64_t hash = from->hash ^ maze->keys[box] ^ maze->keys[to];
    int64_t cost = from->cost + (from->move.to != box ? FIELD : 0) +
                   (maze->distance[FORWARD][to] < maze->distance[FORWARD][box]);
    bits_flip(search->boxes, box);
    bits_flip(search->boxes, to);
    int player =
        maze_reach(maze, search->boxes, to + maze->offsets[direction], search->child_reach);
    int index = store_find(&search->store, search->boxes, hash, player);
    bool better = index == NO_NODE ||
                  (index >= search->layer_start && cost < store_node(&search->store, index)->cost);
    if (index == NO_NODE)
        index = store_add(&search->store, search->boxes, hash, player, parent, (Move){0});
    if (better && index != NO_NODE) {
        Node *node = store_node(&search->store, index);
        node->parent = parent;
        node->move = move_of(box, to, direction);
        node->cost = cost;
    }
    bits_flip(search->boxes, box);
    bits_flip(search->boxes, to);
}

static void expand(Search *search, int index)
{
    const Maze *maze = search->maze;
    const Node *node = store_node(&search->store, index);
    bits_copy(search->boxes, node->boxes, maze->words);
    maze_reach(maze, search->boxes, node->player, search->reach);
    EACH_BIT (box, search->boxes, maze->words)
        SOK_EACH_DIRECTION (direction)
            if (macro_can_start(maze, search->boxes, search->reach, box, BACKWARD, direction))
                pull(search, index, box, direction);
}

static void plant(Search *search)
{
    const Maze *maze = search->maze;
    const Word *goals = maze->targets[FORWARD];
    uint64_t hash = maze_hash(maze, goals);
    EACH_BIT (cell, maze->floor, maze->words)
        if (!bits_has(goals, cell) && maze_reach(maze, goals, cell, search->reach) == cell)
            store_add(&search->store, goals, hash, cell, NO_NODE, (Move){0});
}

static void describe(const Search *search, int index, const SokPosition *packed, Retreat *retreat)
{
    const Maze *maze = search->maze;
    const Node *node = store_node(&search->store, index);
    SokPosition *start = &retreat->start;
    *start = sok_position_copy(packed);
    EACH_BIT (cell, maze->floor, maze->words)
        sok_grid_set(&start->grid, cell, SOK_CELL_BOX, bits_has(node->boxes, cell));
    start->placed = bits_shared(node->boxes, maze->targets[FORWARD], maze->words);
    /* The player stands as far as he can from the first push, so that it is not given away. */
    int *distance = sok_grid_distances(&start->grid, node->player, SOK_CELL_WALL | SOK_CELL_BOX);
    start->player = node->player;
    EACH_BIT (cell, maze->floor, maze->words)
        if (distance[cell] > distance[start->player] &&
            !sok_grid_has(&start->grid, cell, SOK_CELL_GOAL))
            start->player = cell;
    free(distance);
    Pushes pushes = {0};
    for (; node->parent != NO_NODE; node = store_node(&search->store, node->parent))
        ARRAY_PUSH(&pushes, (Push){node->move.to, sok_direction_opposite(node->move.direction)});
    retreat->solution = answer_from_pushes(start, &pushes, &search->budget).letters;
    ARRAY_FREE(&pushes);
}

Retreat retreat_from(const SokPosition *packed, int ceiling, int width, const atomic_bool *cancel)
{
    Maze *maze = maze_new(packed, true);
    Search search = {maze, budget_new((Limits){.cancel = cancel}), .boxes = maze_new_sets(maze, 1),
                     .reach = maze_new_sets(maze, 1), .child_reach = maze_new_sets(maze, 1)};
    search.store = store_new(maze, &search.budget);
    plant(&search);
    Retreat retreat = {0};
    int best = NO_NODE;
    for (int depth = 0; depth < DEEPEST && search.layer_start < search.store.count; depth++) {
        search.layer.count = 0;
        for (int index = search.layer_start; index < search.store.count; index++) {
            int tangle = tangle_of(&search, index, depth);
            if (tangle > ceiling)
                continue;
            queue_push(&search.layer, &search.budget, (uint64_t)(ceiling - tangle), index);
            if (tangle > retreat.tangle)
                best = index;
            retreat.tangle = MAX(retreat.tangle, tangle);
        }
        search.layer_start = search.store.count;
        for (int i = 0; i < width && search.layer.count; i++) {
            if (!budget_spend(&search.budget, maze->size))
                break;
            expand(&search, queue_pop(&search.layer).node);
        }
    }
    if (best != NO_NODE)
        describe(&search, best, packed, &retreat);
    if (search.budget.expired || !retreat.solution)
        retreat_free(&retreat);
    retreat.work = SETUP_WORK + search.store.count;
    budget_release(&search.budget, &search.layer.block);
    store_free(&search.store);
    free(search.boxes);
    free(search.reach);
    free(search.child_reach);
    maze_free(maze);
    return retreat;
}

void retreat_free(Retreat *retreat)
{
    if (retreat->tangle)
        sok_position_free(&retreat->start);
    free(retreat->solution);
    *retreat = (Retreat){0};
}
