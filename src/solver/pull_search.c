#include "solver/pull_search.h"

#include "solver/board/answer.h"
#include "solver/board/macro.h"
#include "solver/board/node_store.h"
#include "solver/board/preprocess.h"
#include "solver/board/queue.h"

enum { DEEPEST = 250, FIELD = 1 << 16, SETUP_WORK = 150 };
enum { RATING_WIDTH = 4000 };
enum { BOXES, REACH, CHILD_REACH, SET_COUNT };

typedef struct {
    const Maze *maze;
    const Word *allowed; /* the cells that a box may be pulled to */
    Budget budget;
    NodeStore store;
    Queue layer;
    Word *sets[SET_COUNT];
    int layer_start; /* the first node of the layer being filled */
} Beam;

/* A node's cost counts the changes of box, and under those the pushes away from a goal. */
static int estimate_of(const Beam *beam, ScrambleQuery query, int index, int depth)
{
    const Maze *maze = beam->maze;
    const Node *node = node_store_node(&beam->store, index);
    ScrambleCounts counts = {.pushes = depth,
                             .returns = MAX((int)(node->cost / FIELD) - maze->boxes, 0),
                             .away = (int)(node->cost % FIELD),
                             .on_goals =
                                 bits_shared(node->boxes, maze->targets[FORWARD], maze->words)};
    return query.estimate(&counts);
}

static void pull(Beam *beam, int parent, int box, SokDirection direction)
{
    const Maze *maze = beam->maze;
    if (!budget_spend(&beam->budget, maze->size / 4))
        return;
    const Node *from = node_store_node(&beam->store, parent);
    int to = box + maze->offsets[direction];
    uint64_t hash = from->hash ^ maze->keys[box] ^ maze->keys[to];
    int64_t cost = from->cost + (from->move.to != box ? FIELD : 0) +
                   (maze->distance[FORWARD][to] < maze->distance[FORWARD][box]);
    bits_move(beam->sets[BOXES], box, to);
    int player = maze_reach_after(maze, beam->sets[BOXES], beam->sets[REACH], box, to,
                                  to + maze->offsets[direction], beam->sets[CHILD_REACH]);
    int index = node_store_find(&beam->store, beam->sets[BOXES], hash, player);
    bool better = index == NO_NODE ||
                  (index >= beam->layer_start && cost < node_store_node(&beam->store, index)->cost);
    if (index == NO_NODE)
        index = node_store_add(&beam->store, beam->sets[BOXES], hash, player, parent, (BoxMove){0});
    if (better && index != NO_NODE) {
        Node *node = node_store_node(&beam->store, index);
        node->parent = parent;
        node->move = move_of(box, to, direction);
        node->cost = cost;
    }
    bits_move(beam->sets[BOXES], box, to);
}

static void expand(Beam *beam, int index)
{
    const Maze *maze = beam->maze;
    const Node *node = node_store_node(&beam->store, index);
    bits_copy(beam->sets[BOXES], node->boxes, maze->words);
    maze_reach(maze, beam->sets[BOXES], node->player, beam->sets[REACH]);
    EACH_BIT (box, beam->sets[BOXES], maze->words)
        SOK_EACH_DIRECTION (direction)
            if (macro_can_start(maze, beam->sets[BOXES], beam->sets[REACH], box, BACKWARD,
                                direction) &&
                bits_has(beam->allowed, box + maze->offsets[direction]))
                pull(beam, index, box, direction);
}

/* The first layer has a position for each region that the player could end in. */
static void beam_open(Beam *beam, const Maze *maze, const Word *allowed, Limits limits)
{
    *beam = (Beam){.maze = maze, .allowed = allowed, .budget = budget_new(limits)};
    beam->store = node_store_new(maze, &beam->budget);
    maze_fill_sets(maze, beam->sets, SET_COUNT);
    const Word *goals = maze->targets[FORWARD];
    uint64_t hash = maze_hash(maze, goals);
    Word *left = beam->sets[BOXES];
    bits_subtract(left, maze->floor, goals, maze->words);
    for (int cell = bits_next(left, maze->words, 0);
         cell >= 0 && budget_spend(&beam->budget, maze->size);
         cell = bits_next(left, maze->words, cell)) {
        maze_reach(maze, goals, cell, beam->sets[REACH]);
        bits_subtract(left, left, beam->sets[REACH], maze->words);
        node_store_add(&beam->store, goals, hash, cell, NO_NODE, (BoxMove){0});
    }
}

static void beam_close(Beam *beam)
{
    budget_release(&beam->budget, &beam->layer.block);
    node_store_free(&beam->store);
    free(beam->sets[0]);
}

/* Makes the next layer from the first so many of the positions that are queued. */
static void advance(Beam *beam, int width)
{
    beam->layer_start = beam->store.count;

    for (int i = 0; i < width && beam->layer.count && budget_step(&beam->budget, beam->maze->size);
         i++)
        expand(beam, queue_pop(&beam->layer).node);
    beam->layer.count = 0;
}

/* The pushes that undo the pulls that led to a node. */
static Answer way_back(const Beam *beam, int index, const SokPosition *start)
{
    Pushes pushes = {0};
    for (const Node *node = node_store_node(&beam->store, index); node->parent != NO_NODE;
         node = node_store_node(&beam->store, node->parent))
        ARRAY_PUSH(&pushes, (Push){.cell = node->move.to,
                                   .direction = sok_direction_opposite(node->move.direction)});
    Answer answer = answer_from_pushes(start, &pushes, &beam->budget);
    ARRAY_FREE(&pushes);
    return answer;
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
    scramble->solution = way_back(beam, index, start).letters;
}

Scramble scramble_from(const SokPosition *packed, ScrambleQuery query)
{
    Maze *maze = maze_new(packed, true);
    Beam beam;
    beam_open(&beam, maze, maze->floor, (Limits){.cancel = query.cancel});
    Scramble scramble = {0};
    int best = NO_NODE;
    for (int depth = 0; depth < DEEPEST && beam.layer_start < beam.store.count &&
                        beam.store.count < query.most_positions;
         depth++) {
        for (int index = beam.layer_start; index < beam.store.count; index++) {
            int estimate = estimate_of(&beam, query, index, depth);
            if (estimate > query.ceiling)
                continue;
            queue_push(&beam.layer, &beam.budget, (uint64_t)(query.ceiling - estimate), index);
            if (estimate > scramble.estimate)
                best = index;
            scramble.estimate = MAX(scramble.estimate, estimate);
        }
        advance(&beam, query.width);
    }
    if (best != NO_NODE)
        describe(&beam, best, packed, &scramble);
    if (beam.budget.expired || !scramble.solution)
        scramble_free(&scramble);
    scramble.work = SETUP_WORK + beam.store.count;
    beam_close(&beam);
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

Answer pull_to_start(const SokPosition *start, Limits limits)
{
    Maze *maze = maze_new(start, false);
    Beam beam;
    beam_open(&beam, maze, maze->live[BACKWARD], limits);
    const Word *boxes = maze->targets[BACKWARD];
    uint64_t hash = maze_hash(maze, boxes);
    int player = maze_reach(maze, boxes, maze->player, beam.sets[REACH]), found = NO_NODE;
    while (found == NO_NODE && beam.layer_start < beam.store.count && !beam.budget.expired) {
        for (int index = beam.layer_start; index < beam.store.count; index++) {
            uint64_t distance = 0; /* of the boxes, from where boxes start */
            EACH_BIT (box, node_store_node(&beam.store, index)->boxes, maze->words)
                distance += (uint64_t)maze->distance[BACKWARD][box];
            if (!budget_spend(&beam.budget, maze->boxes + maze->words))
                break;
            queue_push(&beam.layer, &beam.budget, distance, index);
        }
        advance(&beam, RATING_WIDTH);
        found = node_store_find(&beam.store, boxes, hash, player);
    }
    Answer answer =
        found == NO_NODE ? (Answer){.status = SOLVE_TIMEOUT} : way_back(&beam, found, start);
    answer.steps = beam.budget.steps;
    beam_close(&beam);
    maze_free(maze);
    return answer;
}

int *goal_distances(const SokPosition *position)
{
    Maze *maze = maze_new(position, false);
    int *distances = alloc_copy(maze->distance[FORWARD], (size_t)maze->size * sizeof(int));
    maze_free(maze);
    return distances;
}
