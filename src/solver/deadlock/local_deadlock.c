#include "solver/deadlock/local_deadlock.h"

#include "solver/board/node_store.h"
#include "solver/board/queue.h"
#include "solver/deadlock/freeze.h"

enum { CACHE_SIZE = 1 << 16, MOST_VISITED = 256 };
enum { EFFORT = 100 /* positions */, GROUP = 8 /* boxes */, ESCAPE = 3 /* pushes */ };
enum {
    CORE,
    TRIAL,
    ROOT,
    BOXES,
    REACH,
    CHILD,
    CHILD_REACH,
    LEAVING,
    MOVABLE,
    SEEN,
    NONE,
    SET_COUNT
};

struct LocalDeadlocks {
    const Maze *maze;
    Way way;
    Patterns *patterns;
    Corrals *corrals;
    Macro *macro;
    Budget *budget;
    Word *sets[SET_COUNT];
    uint64_t *tried; /* the hashes of sets that could not be proved dead */
    NodeStore store;
    Queue queue;
};

LocalDeadlocks *local_deadlocks_new(Way way, Patterns *patterns, Corrals *corrals, Macro *macro)
{
    const Maze *maze = patterns->maze;
    LocalDeadlocks *local_deadlocks = NEW(LocalDeadlocks);
    *local_deadlocks = (LocalDeadlocks){.maze = maze,
                                        .way = way,
                                        .patterns = patterns,
                                        .corrals = corrals,
                                        .macro = macro,
                                        .budget = patterns->budget,
                                        .tried = NEW_ARRAY(uint64_t, CACHE_SIZE),
                                        .store = node_store_new(maze, patterns->budget)};
    Word *sets = maze_new_sets(maze, SET_COUNT);
    for (ptrdiff_t i = 0; i < SET_COUNT; i++)
        local_deadlocks->sets[i] = sets + i * maze->words;
    return local_deadlocks;
}

void local_deadlocks_free(LocalDeadlocks *local_deadlocks)
{
    if (!local_deadlocks)
        return;
    free(local_deadlocks->sets[0]);
    node_store_free(&local_deadlocks->store);
    budget_release(local_deadlocks->budget, &local_deadlocks->queue.block);
    free(local_deadlocks->tried);
    free(local_deadlocks);
}

/* Most boxes that can leave can do so in a straight line, which is far cheaper to see. */
static bool slides_away(const LocalDeadlocks *local_deadlocks, const Word *boxes, const Word *reach,
                        int box)
{
    const Maze *maze = local_deadlocks->maze;
    SOK_EACH_DIRECTION (direction) {
        if (!macro_can_start(maze, boxes, reach, box, local_deadlocks->way, direction))
            continue;
        int offset = maze->offsets[direction],
            ahead = local_deadlocks->way == BACKWARD ? offset : 0;
        for (int steps = 1, cell = box + offset;; steps++, cell += offset) {
            if (!bits_has(maze->live[local_deadlocks->way], cell) ||
                !bits_has(maze->floor, cell + ahead) || bits_has(boxes, cell + ahead))
                break;
            if (steps == ESCAPE)
                return true;
        }
    }
    return false;
}

static bool take_away_leaving(LocalDeadlocks *local_deadlocks, Word *boxes, Word *reach)
{
    bool any = false;
    EACH_BIT (box, local_deadlocks->sets[LEAVING], local_deadlocks->maze->words) {
        bits_flip(boxes, box);
        maze_reach_without(local_deadlocks->maze, boxes, box, reach);
        any = true;
    }
    return any;
}

/* Takes away the boxes that can leave, and those that this frees. */
static void peel(LocalDeadlocks *local_deadlocks, Word *boxes, Word *reach)
{
    const Maze *maze = local_deadlocks->maze;
    const Word *live = maze->live[local_deadlocks->way];
    Word *leaving = local_deadlocks->sets[LEAVING];
    for (bool slid = true, left = true; left && !local_deadlocks->budget->expired;) {
        bits_clear(leaving, maze->words);
        EACH_BIT (box, boxes, maze->words) {
            if (slid ? slides_away(local_deadlocks, boxes, reach, box)
                     : macro_find(local_deadlocks->macro, boxes, reach, box, local_deadlocks->way,
                                  live, ESCAPE) != NULL)
                bits_add(leaving, box);
        }
        if (!slid)
            budget_step(local_deadlocks->budget, maze->size);
        bool any = take_away_leaving(local_deadlocks, boxes, reach);
        left = any || slid;
        slid = any;
    }
}

static bool enter(LocalDeadlocks *local_deadlocks, const Word *boxes, const Word *reach)
{
    const Maze *maze = local_deadlocks->maze;
    uint64_t hash = 0;
    int count = 0, astray = 0, player = bits_next(reach, maze->words, 0);
    EACH_BIT (box, boxes, maze->words) {
        hash ^= maze->keys[box];
        count++;
        astray += !bits_has(maze->targets[local_deadlocks->way], box);
    }
    if (node_store_find(&local_deadlocks->store, boxes, hash, player) != NO_NODE)
        return true;
    int node = node_store_add(&local_deadlocks->store, boxes, hash, player, NO_NODE, (Move){0});
    int sealed = 0;
    for (int i = 0; i < maze->words; i++)
        sealed += word_count(maze->floor[i] & ~boxes[i] & ~reach[i]);
    uint64_t key = (uint64_t)count << 32 | (uint64_t)(sealed + 2 * astray);
    return node != NO_NODE &&
           queue_push(&local_deadlocks->queue, local_deadlocks->budget, key, node);
}

static bool enter_children(LocalDeadlocks *local_deadlocks)
{
    const Maze *maze = local_deadlocks->maze;
    Word **sets = local_deadlocks->sets, *child = sets[CHILD];
    Way way = local_deadlocks->way;
    if (way == FORWARD)
        corrals_restrict_for(local_deadlocks->corrals, sets[BOXES], sets[REACH], sets[NONE],
                             sets[MOVABLE]);
    else
        bits_copy(sets[MOVABLE], sets[BOXES], maze->words);
    EACH_BIT (box, sets[MOVABLE], maze->words) {
        SOK_EACH_DIRECTION (direction) {
            int to = box + maze->offsets[direction],
                player = macro_player(maze, way, to, direction);
            if (!bits_has(maze->live[way], to) ||
                !macro_can_start(maze, sets[BOXES], sets[REACH], box, way, direction))
                continue;
            if (!budget_spend(local_deadlocks->budget, maze->size / 4))
                return false;
            bits_copy(child, sets[BOXES], maze->words);
            bits_flip(child, box);
            bits_flip(child, to);
            if ((way == FORWARD && freeze_is_deadlock(maze, child, sets[NONE], to)) ||
                patterns_match_at(local_deadlocks->patterns, child, player, to))
                continue;
            maze_reach_after(maze, child, sets[REACH], box, to, player, sets[CHILD_REACH]);
            if (!enter(local_deadlocks, child, sets[CHILD_REACH]))
                return false;
        }
    }
    return true;
}

/* Whether BOXES has been searched before. If it proves dead it becomes a pattern, and if it is met
 * again while that is being pared down, the pattern is merely larger than it might be. */
static bool was_tried(LocalDeadlocks *local_deadlocks, const Word *boxes, const Word *reach)
{
    const Maze *maze = local_deadlocks->maze;
    uint64_t key = hash_with_player(maze_hash(maze, boxes), bits_next(reach, maze->words, 0));
    uint64_t *tried = &local_deadlocks->tried[(key >> 20) % CACHE_SIZE];
    bool was = *tried == key;
    *tried = key;
    return was;
}

static bool start_again(LocalDeadlocks *local_deadlocks)
{
    Word **sets = local_deadlocks->sets;
    bits_copy(sets[ROOT], sets[BOXES], local_deadlocks->maze->words);
    node_store_clear(&local_deadlocks->store);
    local_deadlocks->queue.count = 0;
    return enter(local_deadlocks, sets[BOXES], sets[REACH]);
}

/* If it is, ROOT holds those of the boxes that it takes. Some of the boxes, where they began, are
 * dead just if all are, so the search starts again whenever it comes to such a position. */
static bool is_dead(LocalDeadlocks *local_deadlocks, const Word *boxes, int player)
{
    const Maze *maze = local_deadlocks->maze;
    Word **sets = local_deadlocks->sets;
    const Word *targets = maze->targets[local_deadlocks->way];
    if (bits_within(boxes, targets, maze->words))
        return false;
    bits_copy(sets[BOXES], boxes, maze->words);
    maze_reach(maze, boxes, player, sets[REACH]);
    if (was_tried(local_deadlocks, boxes, sets[REACH]) || !start_again(local_deadlocks))
        return false;
    for (int effort = 0; local_deadlocks->queue.count; effort++) {
        if (effort == EFFORT || !budget_step(local_deadlocks->budget, maze->size))
            return false;
        const Node *node =
            node_store_node(&local_deadlocks->store, queue_pop(&local_deadlocks->queue).node);
        bits_copy(sets[BOXES], node->boxes, maze->words);
        maze_reach(maze, sets[BOXES], node->player, sets[REACH]);
        peel(local_deadlocks, sets[BOXES], sets[REACH]);
        if (bits_within(sets[BOXES], targets, maze->words))
            return false;
        bool goes_on;
        if (bits_within(node->boxes, sets[BOXES], maze->words))
            goes_on = enter_children(local_deadlocks);
        else if (bits_within(sets[BOXES], sets[ROOT], maze->words) && bits_has(sets[REACH], player))
            goes_on = !was_tried(local_deadlocks, sets[BOXES], sets[REACH]) &&
                      start_again(local_deadlocks);
        else
            goes_on = enter(local_deadlocks, sets[BOXES], sets[REACH]);
        if (!goes_on)
            return false;
    }
    return !local_deadlocks->budget->expired;
}

/* The boxes nearest to the one that moved. Open floor takes longer to cross than boxes, or the
 * floor that they shut in. */
static void gather(LocalDeadlocks *local_deadlocks, const Word *boxes, int player, int moved)
{
    const Maze *maze = local_deadlocks->maze;
    Word **sets = local_deadlocks->sets;
    int cells[MOST_VISITED], count = 0, found = 0; /* one that is negative must wait a round */
    int row = maze->stride;
    const int around[] = {-1, 1, -row, row, -row - 1, -row + 1, row - 1, row + 1};
    maze_reach(maze, boxes, player, sets[REACH]);
    bits_clear(sets[CORE], maze->words);
    bits_copy(sets[SEEN], maze->floor, maze->words);
    bits_flip(sets[SEEN], moved);
    cells[count++] = moved;
    for (int head = 0; head < count && found < GROUP; head++) {
        int cell = cells[head];
        if (cell > 0 && bits_has(boxes, cell)) {
            bits_add(sets[CORE], cell);
            found++;
        }
        if (count + COUNT_OF(around) > MOST_VISITED)
            continue;
        if (cell < 0) {
            cells[count++] = -cell;
            continue;
        }
        for (int i = 0; i < COUNT_OF(around); i++) {
            int next = cell + around[i];
            if (!bits_has(sets[SEEN], next))
                continue;
            bits_flip(sets[SEEN], next);
            cells[count++] = bits_has(sets[REACH], next) ? -next : next;
        }
    }
}

bool local_deadlocks_find(LocalDeadlocks *local_deadlocks, const Word *boxes, int player, int moved)
{
    const Maze *maze = local_deadlocks->maze;
    Word **sets = local_deadlocks->sets, *core = sets[CORE], *trial = sets[TRIAL];
    budget_step(local_deadlocks->budget, maze->size);
    gather(local_deadlocks, boxes, player, moved);
    if (!is_dead(local_deadlocks, core, player))
        return false;

    /* The fewer boxes a pattern has, the more positions it matches. */
    bits_copy(core, sets[ROOT], maze->words);
    EACH_BIT (box, core, maze->words) {
        bits_copy(trial, core, maze->words);
        bits_flip(trial, box);
        if (is_dead(local_deadlocks, trial, player))
            bits_copy(core, sets[ROOT], maze->words);
    }
    maze_reach(maze, core, player, sets[REACH]);
    patterns_add(local_deadlocks->patterns, core, sets[REACH]);
    return true;
}
