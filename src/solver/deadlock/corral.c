#include "solver/deadlock/corral.h"

#include "solver/board/queue.h"
#include "solver/deadlock/freeze.h"

enum { CACHE_SIZE = 1 << 16, SEARCH_LIMIT = 300, LARGEST_FENCE = 16, LARGEST_MAZE = 8000 };
/* A corral is the floor INSIDE it and the FENCE of boxes round that. DONE is the floor of all the
 * corrals so far, and AREA where the boxes of a search stay on the board. */
enum { INSIDE, FENCE, DONE, REGION, AREA };
enum { BOXES = AREA + 1, CHILD, REACH, CHILD_REACH, WALLS, OLD_FENCE, SET_COUNT };

struct Corrals {
    const Maze *maze;

    Budget *budget;
    Word *sets[SET_COUNT];
    uint64_t *verdicts; /* the hash of a pattern, with its lowest bit set if it is dead */
    NodeStore store;
    Queue queue;
};

Corrals *corrals_new(const Maze *maze, Budget *budget)
{
    Corrals *corrals = NEW(Corrals);
    *corrals = (Corrals){.maze = maze,
                         .budget = budget,
                         .verdicts = NEW_ARRAY(uint64_t, CACHE_SIZE),
                         .store = node_store_new(maze, budget)};
    maze_fill_sets(maze, corrals->sets, SET_COUNT);
    return corrals;
}

void corrals_free(Corrals *corrals)
{
    free(corrals->sets[0]);
    node_store_free(&corrals->store);
    budget_release(corrals->budget, &corrals->queue.block);
    free(corrals->verdicts);
    free(corrals);
}

static bool is_sealed(const Maze *maze, const Word *boxes, const Word *reach, int cell)
{
    return maze_is_free(maze, boxes, cell) && !bits_has(reach, cell);
}

/* Adds the region of cell to INSIDE, and the boxes round it to FENCE. */
static void enclose(Corrals *corrals, const Word *boxes, int cell)
{
    const Maze *maze = corrals->maze;
    Word **sets = corrals->sets;
    budget_spend(corrals->budget, maze->size);
    bits_clear(sets[REGION], maze->words);
    maze->grow(maze, boxes, cell, sets[REGION]);
    for (int i = 0; i < maze->words; i++) {
        sets[INSIDE][i] |= sets[REGION][i];
        sets[DONE][i] |= sets[REGION][i];
    }
    maze_add_beside(maze, sets[REGION], boxes, sets[FENCE]);
}

static void begin_corral(Corrals *corrals, const Word *boxes, int cell)
{
    bits_clear(corrals->sets[INSIDE], corrals->maze->words);
    bits_clear(corrals->sets[FENCE], corrals->maze->words);
    enclose(corrals, boxes, cell);
}

static uint64_t *verdict_for(Corrals *corrals, uint64_t hash, int player, uint64_t *key)
{
    *key = hash_with_player(hash, player) & ~(uint64_t)1;
    return &corrals->verdicts[(*key >> 20) % CACHE_SIZE];
}

typedef enum { UNDECIDED, MAY_OPEN } CorralState;

/* A search that has run out of memory proves nothing. */
static CorralState enter(Corrals *corrals, const Word *boxes, uint64_t hash, int player,
                         uint64_t key)
{
    int node = node_store_add(&corrals->store, boxes, hash, player, NO_NODE, (BoxMove){0});
    return queue_push(&corrals->queue, corrals->budget, key, node) ? UNDECIDED : MAY_OPEN;
}

/* A box that leaves the corral's area is taken off the board, which can only help. */
static CorralState try_push(Corrals *corrals, uint64_t hash, int box, int to)
{
    const Maze *maze = corrals->maze;
    Word **sets = corrals->sets, *child = sets[CHILD];
    int words = maze->words;
    bits_copy_moved(child, sets[BOXES], words, box, to);
    if (freeze_is_deadlock(maze, child, sets[WALLS], to))
        return UNDECIDED;
    hash ^= maze->keys[box];
    if (bits_has(sets[AREA], to))
        hash ^= maze->keys[to];
    else
        bits_flip(child, to);
    if (!budget_spend(corrals->budget, maze->size / 4))
        return MAY_OPEN;
    int player = maze_reach_after(maze, child, sets[REACH], box,
                                  bits_has(child, to) ? to : SOK_NO_CELL, box, sets[CHILD_REACH]);
    if (node_store_find(&corrals->store, child, hash, player) != NO_NODE)
        return UNDECIDED;
    uint64_t key, known = *verdict_for(corrals, hash, player, &key);
    if (known == (key | 1))
        return UNDECIDED;
    int sealed = 0, count = bits_count(child, words);
    for (int i = 0; i < words; i++)
        sealed += word_count(maze->floor[i] & ~child[i] & ~sets[CHILD_REACH][i] & sets[AREA][i]);
    if (!sealed || bits_within(child, maze->targets[FORWARD], words))
        return MAY_OPEN;
    return enter(corrals, child, hash, player, (uint64_t)sealed + 4 * (uint64_t)count);
}

/* A corral deadlock. The search has only the boxes of the fence on the board, which can only help,
 * so the position is dead if every line runs out before the corral opens or the fence is on goals.
 * Either box here could go through to the far goal alone, and neither is frozen yet; but the only
 * pushes lead into the corral x, and both end in a freeze:
 *
 *     #########
 *     #. $x$ .#
 *     #  ###  #
 *     #   @   #
 *     #########
 */
static bool fence_is_dead(Corrals *corrals, int player)
{
    const Maze *maze = corrals->maze;
    Word **sets = corrals->sets;
    int words = maze->words;
    if (bits_within(sets[FENCE], maze->targets[FORWARD], words) ||
        bits_count(sets[FENCE], words) > LARGEST_FENCE)
        return false;
    uint64_t hash = maze_hash(maze, sets[FENCE]), key;
    player = maze_reach(maze, sets[FENCE], player, sets[REACH]);
    uint64_t *verdict = verdict_for(corrals, hash, player, &key);
    if ((*verdict & ~(uint64_t)1) == key)
        return *verdict & 1;

    bits_subtract(sets[AREA], maze->floor, sets[REACH], words);
    bits_copy(sets[CHILD], sets[AREA], words);
    EACH_BIT (cell, sets[CHILD], words)
        SOK_EACH_DIRECTION (direction)
            bits_add(sets[AREA], cell + maze->offsets[direction]);
    node_store_clear(&corrals->store);
    corrals->queue.count = 0;
    CorralState state = enter(corrals, sets[FENCE], hash, player, 0);
    while (state == UNDECIDED && corrals->queue.count) {
        const Node *node = node_store_node(&corrals->store, queue_pop(&corrals->queue).node);
        hash = node->hash;
        bits_copy(sets[BOXES], node->boxes, words);
        maze_reach(maze, sets[BOXES], node->player, sets[REACH]);
        EACH_BIT (box, sets[BOXES], words) {
            for (int side = 0; side < SOK_DIRECTION_COUNT && state == UNDECIDED; side++) {
                int offset = maze->offsets[side];
                if (bits_has(sets[REACH], box - offset) &&
                    bits_has(maze->live[FORWARD], box + offset) &&
                    !bits_has(sets[BOXES], box + offset))
                    state = try_push(corrals, hash, box, box + offset);
            }
        }
        if (corrals->store.count > SEARCH_LIMIT || !budget_step(corrals->budget, maze->size / 4))
            state = MAY_OPEN;
    }
    *verdict = key | (state == UNDECIDED);
    return state == UNDECIDED;
}

/* Takes in the boxes that lean on the fence, and the sealed floor behind those. */
static bool widen(Corrals *corrals, const Word *boxes, const Word *reach)
{
    const Maze *maze = corrals->maze;
    Word **sets = corrals->sets;
    bool wider = false;
    bits_copy(sets[OLD_FENCE], sets[FENCE], maze->words);
    EACH_BIT (box, sets[OLD_FENCE], maze->words) {
        if (corrals->budget->expired)
            return false;
        SOK_EACH_DIRECTION (direction) {
            int next = box + maze->offsets[direction];
            if (bits_has(boxes, next) && !bits_has(sets[FENCE], next))
                bits_add(sets[FENCE], next);
            else if (is_sealed(maze, boxes, reach, next) && !bits_has(sets[INSIDE], next))
                enclose(corrals, boxes, next);
            else
                continue;
            wider = true;
        }
    }
    return wider;
}

bool corrals_find_deadlock(Corrals *corrals, const Word *boxes, const Word *reach, int moved)
{
    const Maze *maze = corrals->maze;
    if (maze->size > LARGEST_MAZE)
        return false;
    int player = bits_next(reach, maze->words, 0);
    bits_clear(corrals->sets[DONE], maze->words);
    for (int near = 0; near < 9; near++) {
        int cell = moved + (near / 3 - 1) * maze->stride + near % 3 - 1;
        if (!is_sealed(maze, boxes, reach, cell) || bits_has(corrals->sets[DONE], cell))
            continue;
        begin_corral(corrals, boxes, cell);
        if (fence_is_dead(corrals, player))
            return true;
        bool wider = widen(corrals, boxes, reach);
        if (wider && fence_is_dead(corrals, player))
            return true;
    }
    return false;
}

/* A PI-corral: every push that could be the first to disturb its fence leads inward (I), and the
 * player can make them all at once (P). If it also has a goal to fill or a box off its goal, then
 * one of those pushes must come, and moving other boxes first cannot help it. So here only the
 * upper box need be tried:
 *
 *     #########
 *     #.xx$   #
 *     ##### $ #
 *     #####@. #
 *     #########
 *
 * Returns the number of such pushes, or -1 if it is no PI-corral or need never be opened. Sealed
 * floor that stands in the way of a verdict is made part of it. */
static int count_inward_pushes(Corrals *corrals, const Word *boxes, const Word *reach,
                               const Word *goals)
{
    const Maze *maze = corrals->maze;
    const Word *fence = corrals->sets[FENCE], *inside = corrals->sets[INSIDE];
    int pushes = 0;
    EACH_BIT (box, fence, maze->words) {
        SOK_EACH_DIRECTION (direction) {
            int stand = box - maze->offsets[direction], to = box + maze->offsets[direction];
            /* These cannot be the first push to disturb the fence. */
            if (!bits_has(maze->floor, stand) || bits_has(inside, stand) ||
                bits_has(fence, stand) || !bits_has(maze->live[FORWARD], to) || bits_has(fence, to))
                continue;
            if (bits_has(inside, to) && bits_has(reach, stand)) {
                pushes++;
                continue;
            }
            int sealed = SOK_NO_CELL;
            if (is_sealed(maze, boxes, reach, stand))
                sealed = stand;
            else if (is_sealed(maze, boxes, reach, to) && !bits_has(inside, to))
                sealed = to;
            if (sealed == SOK_NO_CELL || corrals->budget->expired)
                return -1;
            enclose(corrals, boxes, sealed);
            return count_inward_pushes(corrals, boxes, reach, goals);
        }
    }
    bool settled = bits_within(fence, maze->targets[FORWARD], maze->words) &&
                   !bits_shared(inside, goals, maze->words);
    return settled ? -1 : pushes;
}

void corrals_restrict(Corrals *corrals, const Word *boxes, const Word *reach, const Word *goals,
                      Word *movable)
{
    const Maze *maze = corrals->maze;
    Word *done = corrals->sets[DONE], *left = corrals->sets[AREA];
    bits_copy(movable, boxes, maze->words);
    if (maze->size > LARGEST_MAZE)
        return;
    bits_clear(done, maze->words);
    bits_subtract(left, maze->floor, boxes, maze->words);
    bits_subtract(left, left, reach, maze->words);
    int fewest = INT32_MAX;
    EACH_BIT (cell, left, maze->words) {
        if (corrals->budget->expired)
            return;
        if (bits_has(done, cell))
            continue;
        begin_corral(corrals, boxes, cell);
        int pushes = count_inward_pushes(corrals, boxes, reach, goals);
        if (pushes < 0 || pushes >= fewest)
            continue;
        fewest = pushes;
        bits_copy(movable, corrals->sets[FENCE], maze->words);
    }
}
