#include "solver/scramble.h"

#include "solver/board/answer.h"
#include "solver/board/macro.h"
#include "solver/board/node_store.h"
#include "solver/board/preprocess.h"
#include "solver/board/queue.h"

enum { DEEPEST = 250, FIELD = 1 << 16, SETUP_WORK = 150 };

typedef struct {
    ScrambleQuery query;
    Maze *maze;
    Budget budget;
    NodeStore store;
    Queue layer;
    Word *boxes, *reach, *child_reach;
    int layer_start; /* the first node of the layer being filled */
} Beam;

/* A node's cost counts the changes of box, and under those the pushes away from a goal. */
static int estimate_of(const Beam *beam, int index, int depth)
{
    const Maze *maze = beam->maze;
    const Node *node = node_store_node(&beam->store, index);
    ScrambleCounts counts = {.pushes = depth,
                             .returns = MAX((int)(node->cost / FIELD) - maze->boxes, 0),
                             .away = (int)(node->cost % FIELD),
                             .on_goals =
                                 bits_shared(node->boxes, maze->targets[FORWARD], maze->words)};
    return beam->query.estimate(&counts);
}

static void pull(Beam *beam, int parent, int box, SokDirection direction)
{
    const Maze *maze = beam->maze;
    const Node *from = node_store_node(&beam->store, parent);
    int to = box + maze->offsets[direction];
    uint64_t hash = from->hash ^ maze->keys[box] ^ maze->keys[to];
    int64_t cost = from->cost + (from->move.to != box ? FIELD : 0) +
                   (maze->distance[FORWARD][to] < maze->distance[FORWARD][box]);
    bits_flip(beam->boxes, box);
    bits_flip(beam->boxes, to);
    int player = maze_reach(maze, beam->boxes, to + maze->offsets[direction], beam->child_reach);
    int index = node_store_find(&beam->store, beam->boxes, hash, player);
    bool better = index == NO_NODE ||
                  (index >= beam->layer_start && cost < node_store_node(&beam->store, index)->cost);
    if (index == NO_NODE)
        index = node_store_add(&beam->store, beam->boxes, hash, player, parent, (Move){0});
    if (better && index != NO_NODE) {
        Node *node = node_store_node(&beam->store, index);
        node->parent = parent;
        node->move = move_of(box, to, direction);
        node->cost = cost;
    }
    bits_flip(beam->boxes, box);
    bits_flip(beam->boxes, to);
}

static void expand(Beam *beam, int index)
{
    const Maze *maze = beam->maze;
    const Node *node = node_store_node(&beam->store, index);
    bits_copy(beam->boxes, node->boxes, maze->words);
    maze_reach(maze, beam->boxes, node->player, beam->reach);
    EACH_BIT (box, beam->boxes, maze->words)
        SOK_EACH_DIRECTION (direction)
            if (macro_can_start(maze, beam->boxes, beam->reach, box, BACKWARD, direction))
                pull(beam, index, box, direction);
}

static void add_roots(Beam *beam)
{
    const Maze *maze = beam->maze;
    const Word *goals = maze->targets[FORWARD];
    uint64_t hash = maze_hash(maze, goals);
    EACH_BIT (cell, maze->floor, maze->words)
        if (!bits_has(goals, cell) && maze_reach(maze, goals, cell, beam->reach) == cell)
            node_store_add(&beam->store, goals, hash, cell, NO_NODE, (Move){0});
}

static void describe(const Beam *beam, int index, const SokPosition *packed, Scramble *scramble)
{
    const Maze *maze = beam->maze;
    const Node *node = node_store_node(&beam->store, index);
    SokPosition *start = &scramble->start;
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
    for (; node->parent != NO_NODE; node = node_store_node(&beam->store, node->parent))
        ARRAY_PUSH(&pushes, (Push){.cell = node->move.to,
                                   .direction = sok_direction_opposite(node->move.direction)});
    scramble->solution = answer_from_pushes(start, &pushes, &beam->budget).letters;
    ARRAY_FREE(&pushes);
}

Scramble scramble_from(const SokPosition *packed, ScrambleQuery query)
{
    Maze *maze = maze_new(packed, true);
    Beam beam = {.query = query,
                 .maze = maze,
                 .budget = budget_new((Limits){.cancel = query.cancel}),
                 .boxes = maze_new_sets(maze, 1),
                 .reach = maze_new_sets(maze, 1),
                 .child_reach = maze_new_sets(maze, 1)};
    beam.store = node_store_new(maze, &beam.budget);
    add_roots(&beam);
    Scramble scramble = {0};
    int best = NO_NODE;
    for (int depth = 0; depth < DEEPEST && beam.layer_start < beam.store.count; depth++) {
        beam.layer.count = 0;
        for (int index = beam.layer_start; index < beam.store.count; index++) {
            int estimate = estimate_of(&beam, index, depth);
            if (estimate > query.ceiling)
                continue;
            queue_push(&beam.layer, &beam.budget, (uint64_t)(query.ceiling - estimate), index);
            if (estimate > scramble.estimate)
                best = index;
            scramble.estimate = MAX(scramble.estimate, estimate);
        }
        beam.layer_start = beam.store.count;
        for (int i = 0; i < query.width && beam.layer.count; i++) {
            if (!budget_spend(&beam.budget, maze->size))
                break;
            expand(&beam, queue_pop(&beam.layer).node);
        }
    }
    if (best != NO_NODE)
        describe(&beam, best, packed, &scramble);
    if (beam.budget.expired || !scramble.solution)
        scramble_free(&scramble);
    scramble.work = SETUP_WORK + beam.store.count;
    budget_release(&beam.budget, &beam.layer.block);
    node_store_free(&beam.store);
    free(beam.boxes);
    free(beam.reach);
    free(beam.child_reach);
    maze_free(maze);
    return scramble;
}

void scramble_free(Scramble *scramble)
{
    if (scramble->estimate)
        sok_position_free(&scramble->start);
    free(scramble->solution);
    *scramble = (Scramble){0};
}
