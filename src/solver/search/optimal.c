#include "solver/search/optimal.h"

#include "solver/board/queue.h"
#include "solver/deadlock/detector.h"
#include "solver/deadlock/freeze.h"
#include "solver/search/lower_bound.h"

enum { MINOR_BITS = 24, TIE_BITS = 14 };

/* Three counts share a cost for box lines, so past 16,383 pushes its order is only roughly right.
 */
enum { LINES_SHIFT = 32, LINES_MOVES_SHIFT = 14 };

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

typedef struct {
    uint64_t hash;
    int player, parent;
    BoxMove move;
    int64_t cost;
} Reached;

Measure measure_for(Aim aim)
{
    if (aim == FEWEST_BOX_LINES)
        return BY_BOX_LINES;
    return aim == FEWEST_MOVES ? BY_MOVES : BY_PUSHES;
}

int64_t measure_cost(Measure measure, Length length)
{
    int64_t moves = length.moves, pushes = length.pushes, lines = length.box_lines;
    if (measure == BY_PUSHES)
        return pushes << MINOR_BITS;
    if (measure == BY_BOX_LINES)
        return (lines << LINES_SHIFT) + (moves << LINES_MOVES_SHIFT) + pushes;
    return measure == BY_MOVES ? (moves << MINOR_BITS) + pushes : (pushes << MINOR_BITS) + moves;
}

static int64_t least_cost(const OptimalQuery *query, int pushes_left)
{
    return measure_cost(query->measure, (Length){.moves = pushes_left, .pushes = pushes_left});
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

/* Stores the way to `boxes`, over the dearer one at index unless that is NO_NODE. */
static void enqueue(Astar *astar, int index, Reached way, int left)
{
    if (index == NO_NODE)
        index =
            node_store_add(&astar->store, astar->boxes, way.hash, way.player, way.parent, way.move);
    /* Among equals, the one nearest the end goes first, and then one that stays with its box. */
    int tie = MIN(2 * left + (way.move.from != node_store_node(&astar->store, way.parent)->move.to),
                  (1 << TIE_BITS) - 1);
    uint64_t key =
        (uint64_t)(way.cost + least_cost(astar->query, left)) << TIE_BITS | (uint64_t)tie;
    astar->full |= !queue_push(&astar->queue, astar->budget, key, index);
    if (astar->full)
        return;
    Node *node = node_store_node(&astar->store, index);
    node->parent = way.parent;
    node->move = way.move;
    node->cost = way.cost;
}

/* `boxes` already shows the push. `left` is the quick bound for it. */
static void consider(Astar *astar, int parent, uint64_t hash, BoxMove move, int64_t cost, int left)
{
    const Maze *maze = astar->maze;
    const OptimalQuery *query = astar->query;
    if (cost + least_cost(query, left) >= query->to_beat ||
        freeze_is_deadlock(maze, astar->boxes, astar->detector.walls, move.to) ||
        !budget_spend(astar->budget, maze->size / 4))
        return;
    bool by_region = query->measure == BY_PUSHES,
         wins = query->finish == SOK_NO_CELL &&
                bits_within(astar->boxes, maze->targets[FORWARD], maze->words);
    int behind = (int)move.to - maze->offsets[move.direction];
    int player = by_region ? maze_reach(maze, astar->boxes, behind, astar->child_reach) : behind;
    if (wins)
        player = SOK_NO_CELL; /* one node for every win, which is never the root */
    int index = node_store_find(&astar->store, astar->boxes, hash, player);
    if (index != NO_NODE && node_store_node(&astar->store, index)->cost <= cost)
        return;
    if (!query->vicinity && !wins) {
        if (!by_region)
            maze_reach(maze, astar->boxes, behind, astar->child_reach);
        if (!budget_step(astar->budget, (int64_t)maze->boxes * maze->boxes))
            return;
        if (detector_finds_deadlock(&astar->detector, FORWARD, astar->boxes, astar->child_reach,
                                    move.to))
            return;
        left = lower_bound_exact(&astar->bound, astar->boxes);
    }
    enqueue(astar, index,
            (Reached){.hash = hash, .player = player, .parent = parent, .move = move, .cost = cost},
            left);
}

/* The win, where the player has a cell to finish on: a last move that only walks. */
static void consider_finishing(Astar *astar, int parent)
{
    const OptimalQuery *query = astar->query;
    if (!bits_has(astar->reach, query->finish) ||
        !bits_within(astar->boxes, astar->maze->targets[FORWARD], astar->maze->words))
        return;
    const Node *node = node_store_node(&astar->store, parent);
    Length walk = {.moves = astar->walk[query->finish]};
    Reached win = {.hash = node->hash,
                   .player = SOK_NO_CELL,
                   .parent = parent,
                   .cost = node->cost + measure_cost(query->measure, walk)};
    int index = node_store_find(&astar->store, astar->boxes, win.hash, win.player);
    int64_t to_beat =
        index == NO_NODE ? query->to_beat : node_store_node(&astar->store, index)->cost;
    if (win.cost < to_beat)
        enqueue(astar, index, win, 0);
}

static bool is_in_vicinity(const OptimalQuery *query, uint64_t hash)
{
    if (!query->vicinity)
        return true;
    Word wanted, held = *vicinity_word(query->vicinity, hash, &wanted);
    return (wanted & ~held) == 0;
}

/* One push; or, counting box lines, each run of pushes in that direction as one move. */
static void consider_pushes(Astar *astar, int parent, int box, SokDirection direction, int left)
{
    const Maze *maze = astar->maze;
    const OptimalQuery *query = astar->query;
    int offset = maze->offsets[direction], most = query->measure == BY_BOX_LINES ? FAR : 1;
    for (int pushes = 1; pushes <= most; pushes++) {
        int to = box + pushes * offset;
        if (!bits_has(maze->live[FORWARD], to) || bits_has(astar->boxes, to))
            return;
        const Node *node = node_store_node(&astar->store, parent);
        uint64_t hash = node->hash ^ maze->keys[box] ^ maze->keys[to];
        if (!is_in_vicinity(query, hash))
            continue;
        Length length = {
            .moves = astar->walk[box - offset] + pushes, .pushes = pushes, .box_lines = 1};
        bits_move(astar->boxes, box, to);
        consider(astar, parent, hash, move_of(box, to, direction),
                 node->cost + measure_cost(query->measure, length),
                 MAX(left + astar->bound.toll[to] - astar->bound.toll[box], 0));
        bits_move(astar->boxes, box, to);
    }
}

static void expand(Astar *astar, int index)
{
    const Maze *maze = astar->maze;
    const Node *node = node_store_node(&astar->store, index);
    bits_copy(astar->boxes, node->boxes, maze->words);
    maze_reach(maze, astar->boxes, node->player, astar->reach);
    if (astar->query->measure != BY_PUSHES)
        measure_walks(astar, node->player);
    if (astar->query->finish != SOK_NO_CELL)
        consider_finishing(astar, index);
    int left = lower_bound_quick(&astar->bound, astar->boxes);
    EACH_BIT (box, astar->boxes, maze->words) {
        if (astar->budget->expired || astar->full)
            return;
        SOK_EACH_DIRECTION (direction)
            if (bits_has(astar->reach, box - maze->offsets[direction]))
                consider_pushes(astar, index, box, direction, left);
    }
}

static void trace(const Astar *astar, int index, Pushes *solution)
{
    solution->count = 0;
    for (const Node *node = node_store_node(&astar->store, index); node->parent != NO_NODE;
         node = node_store_node(&astar->store, node->parent)) {
        int offset = astar->maze->offsets[node->move.direction];
        for (int cell = node->move.to; cell != (int)node->move.from; cell -= offset)
            ARRAY_PUSH(solution, (Push){.cell = cell - offset, .direction = node->move.direction});
    }
    pushes_reverse(solution);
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
                   .walk = NEW_ARRAY(int, maze->size),
                   .pending = NEW_ARRAY(int, maze->size)};
    maze_share_sets(maze, (Word * *[]){&astar.boxes, &astar.reach, &astar.child_reach, NULL});
    const Word *start = maze->targets[BACKWARD];
    int player = query->measure == BY_PUSHES ? maze_reach(maze, start, maze->player, astar.reach)
                                             : maze->player;
    int root =
        node_store_add(&astar.store, start, maze_hash(maze, start), player, NO_NODE, (BoxMove){0});
    astar.full = !queue_push(&astar.queue, budget, 0, root);
    SolveStatus status = SOLVE_UNSOLVABLE;
    while (status != SOLVE_SOLVED && !astar.full && astar.queue.count) {
        if (!budget_step(budget, maze->size))
            break;
        int index = queue_pop(&astar.queue).node;
        if (node_store_node(&astar.store, index)->player != SOK_NO_CELL) {
            expand(&astar, index);
        } else {
            trace(&astar, index, solution);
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
    free(astar.walk);
    free(astar.pending);
    return status;
}
