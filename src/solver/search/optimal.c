#include "solver/search/optimal.h"

#include "core/moves.h"
#include "solver/board/queue.h"
#include "solver/deadlock/detector.h"
#include "solver/deadlock/freeze.h"
#include "solver/search/lower_bound.h"

enum { MINOR_BITS = 24, TIE_BITS = 14 };

typedef struct {
    const Maze *maze;
    const OptimalQuery *query;
    Budget *budget;
    LowerBound bound;
    Detector detector;
    NodeStore store;
    Queue queue;
    Word *boxes, *reach, *child_reach;
    int *walk, *pending; /* the steps to each cell, and the queue that finds them */
    bool full;
} Astar;

int64_t measure_cost(Measure measure, int moves, int pushes)
{
    if (measure == BY_PUSHES)
        return (int64_t)pushes << MINOR_BITS;
    return measure == BY_MOVES ? ((int64_t)moves << MINOR_BITS) + pushes
                               : ((int64_t)pushes << MINOR_BITS) + moves;
}

static void measure_walks(Astar *astar, int player)
{
    const Maze *maze = astar->maze;
    bits_copy(astar->child_reach, astar->reach, maze->words);
    bits_flip(astar->child_reach, player);
    astar->pending[0] = player;
    astar->walk[player] = 0;
    for (int head = 0, count = 1; head < count; head++) {
        SOK_EACH_DIRECTION (direction) {
            int next = astar->pending[head] + maze->offsets[direction];
            if (!bits_has(astar->child_reach, next))
                continue;
            bits_flip(astar->child_reach, next);
            astar->pending[count++] = next;
            astar->walk[next] = astar->walk[astar->pending[head]] + 1;
        }
    }
}

/* `boxes` already shows the push. `left` is the quick bound for it. */
static void consider(Astar *astar, int parent, uint64_t hash, Move move, int64_t cost, int left)
{
    const Maze *maze = astar->maze;
    const OptimalQuery *query = astar->query;
    if (cost + measure_cost(query->measure, left, left) >= query->to_beat ||
        freeze_is_deadlock(maze, astar->boxes, astar->detector.walls, move.to))
        return;
    if (!budget_spend(astar->budget, maze->size / 4))
        return;
    bool by_region = query->measure == BY_PUSHES,
         wins = bits_within(astar->boxes, maze->targets[FORWARD], maze->words);
    int player =
        by_region ? maze_reach(maze, astar->boxes, move.from, astar->child_reach) : (int)move.from;
    if (wins)
        player = SOK_NO_CELL; /* one node for every win, which is never the root */
    int index = node_store_find(&astar->store, astar->boxes, hash, player);
    if (index != NO_NODE && node_store_node(&astar->store, index)->cost <= cost)
        return;
    if (!query->vicinity && !wins) {
        if (!by_region)
            maze_reach(maze, astar->boxes, move.from, astar->child_reach);
        if (!budget_step(astar->budget, (int64_t)maze->boxes * maze->boxes))
            return;
        if (detector_finds_deadlock(&astar->detector, FORWARD, astar->boxes, astar->child_reach,
                                    move.to))
            return;
        left = lower_bound_exact(&astar->bound, astar->boxes);
    }
    if (index == NO_NODE)
        index = node_store_add(&astar->store, astar->boxes, hash, player, parent, move);
    /* Among equals, the one nearest the end goes first, and then one that stays with its box. */
    int tie = MIN(2 * left + (move.from != node_store_node(&astar->store, parent)->move.to),
                  (1 << TIE_BITS) - 1);
    uint64_t key =
        (uint64_t)(cost + measure_cost(query->measure, left, left)) << TIE_BITS | (uint64_t)tie;
    bool queued = index != NO_NODE && queue_push(&astar->queue, astar->budget, key, index);
    astar->full |= !queued;
    if (astar->full)
        return;
    Node *node = node_store_node(&astar->store, index);
    node->parent = parent;
    node->move = move;
    node->cost = cost;
}

static void expand(Astar *astar, int index)
{
    const Maze *maze = astar->maze;
    const OptimalQuery *query = astar->query;
    const Node *node = node_store_node(&astar->store, index);
    uint64_t hash = node->hash;
    int64_t cost = node->cost;
    bits_copy(astar->boxes, node->boxes, maze->words);
    maze_reach(maze, astar->boxes, node->player, astar->reach);
    if (query->measure != BY_PUSHES)
        measure_walks(astar, node->player);
    int left = astar->bound.base;
    EACH_BIT (box, astar->boxes, maze->words)
        left += astar->bound.toll[box];
    EACH_BIT (box, astar->boxes, maze->words) {
        if (astar->budget->expired || astar->full)
            return;
        SOK_EACH_DIRECTION (direction) {
            int stand = box - maze->offsets[direction], to = box + maze->offsets[direction];
            if (!bits_has(astar->reach, stand) || !bits_has(maze->live[FORWARD], to) ||
                bits_has(astar->boxes, to))
                continue;
            uint64_t child = hash ^ maze->keys[box] ^ maze->keys[to];
            Word wanted = 0,
                 held = query->vicinity ? *vicinity_word(query->vicinity, child, &wanted) : 0;
            if (wanted & ~held)
                continue;
            bits_flip(astar->boxes, box);
            bits_flip(astar->boxes, to);
            consider(astar, index, child, move_of(box, to, direction),
                     cost + measure_cost(query->measure, astar->walk[stand] + 1, 1),
                     MAX(left + astar->bound.toll[to] - astar->bound.toll[box], 0));
            bits_flip(astar->boxes, box);
            bits_flip(astar->boxes, to);
        }
    }
}

static void trace(const NodeStore *store, int index, Pushes *solution)
{
    int count = 0;
    for (int at = index; node_store_node(store, at)->parent != NO_NODE;
         at = node_store_node(store, at)->parent)
        count++;
    ARRAY_RESERVE(solution, count);
    solution->count = count;
    for (const Node *node = node_store_node(store, index); count;
         node = node_store_node(store, node->parent))
        solution->items[--count] =
            (Push){.cell = node->move.from, .direction = node->move.direction};
}

SolveStatus optimal_search(const Maze *maze, const OptimalQuery *query, Budget *budget,
                           Pushes *solution)
{
    Astar astar = {.maze = maze,
                   .query = query,
                   .budget = budget,
                   .bound = lower_bound_new(maze, budget),
                   .detector = detector_new(maze, budget),
                   .store = node_store_new(maze, budget),
                   .boxes = maze_new_sets(maze, 1),
                   .reach = maze_new_sets(maze, 1),
                   .child_reach = maze_new_sets(maze, 1),
                   .walk = NEW_ARRAY(int, maze->size),
                   .pending = NEW_ARRAY(int, maze->size)};
    const Word *start = maze->targets[BACKWARD];
    int player = query->measure == BY_PUSHES ? maze_reach(maze, start, maze->player, astar.reach)
                                             : maze->player;
    int root =
        node_store_add(&astar.store, start, maze_hash(maze, start), player, NO_NODE, (Move){0});
    astar.full = root == NO_NODE || !queue_push(&astar.queue, budget, 0, root);
    SolveStatus status = SOLVE_UNSOLVABLE;
    while (status != SOLVE_SOLVED && !astar.full && astar.queue.count) {
        if (!budget_step(budget, maze->size))
            break;
        int index = queue_pop(&astar.queue).node;
        if (node_store_node(&astar.store, index)->player != SOK_NO_CELL) {
            expand(&astar, index);
        } else {
            trace(&astar.store, index, solution);
            status = SOLVE_SOLVED;
        }
    }
    if (status != SOLVE_SOLVED)
        status = budget->expired ? SOLVE_TIMEOUT : astar.full ? SOLVE_MEMORY : status;
    budget_release(budget, &astar.queue.block);
    node_store_free(&astar.store);
    detector_free(&astar.detector);
    lower_bound_free(&astar.bound);
    free(astar.boxes);
    free(astar.reach);
    free(astar.child_reach);
    free(astar.walk);
    free(astar.pending);
    return status;
}
