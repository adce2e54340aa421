#include "solver/deadlock/relaxed_deadlock.h"

#include "solver/board/node_store.h"
#include "solver/board/queue.h"
#include "solver/deadlock/freeze.h"

enum { CACHE_SIZE = 1 << 14, EFFORT = 150 /* positions */ };
/* FIXED boxes are frozen on targets and never vanish; the other targets are the EXITS. */
enum { FIXED, EXITS, CORE, TRIAL, BOXES, REACH, CHILD, CHILD_REACH, WALLS, MOVABLE, SET_COUNT };

struct RelaxedDeadlock {
    const Maze *maze;
    Way way;
    Patterns *patterns;
    Macro *macro;
    Budget *budget;
    Word *sets[SET_COUNT];
    uint64_t *tried; /* the hashes of sets that could not be proved dead */
    NodeStore store;
    Queue queue;
    Corrals *corrals;
};

RelaxedDeadlock *relaxed_deadlock_new(Way way, Patterns *patterns, Corrals *corrals, Macro *macro)
{
    const Maze *maze = patterns->maze;
    RelaxedDeadlock *relaxed = NEW(RelaxedDeadlock);
    *relaxed = (RelaxedDeadlock){.maze = maze,
                                 .way = way,
                                 .patterns = patterns,
                                 .macro = macro,
                                 .budget = patterns->budget,
                                 .tried = NEW_ARRAY(uint64_t, CACHE_SIZE),
                                 .store = node_store_new(maze, patterns->budget),
                                 .corrals = corrals};
    for (int i = 0; i < SET_COUNT; i++)
        relaxed->sets[i] = maze_new_sets(maze, 1);
    return relaxed;
}

void relaxed_deadlock_free(RelaxedDeadlock *relaxed)
{
    if (!relaxed)
        return;
    for (int i = 0; i < SET_COUNT; i++)
        free(relaxed->sets[i]);
    node_store_free(&relaxed->store);
    budget_release(relaxed->budget, &relaxed->queue.block);
    free(relaxed->tried);
    free(relaxed);
}

static bool can_leave(RelaxedDeadlock *relaxed, const Word *boxes, const Word *reach, int box)
{
    Macro *macro = relaxed->macro;
    macro_explore(macro, boxes, reach, box, relaxed->way, relaxed->maze->live[relaxed->way]);
    if (macro->count)
        budget_step(relaxed->budget, relaxed->maze->size);
    for (int i = macro->count - 1; i >= 0; i--)
        if (bits_has(relaxed->sets[EXITS], macro->arrivals[i].cell))
            return true;
    return false;
}

/* Takes away the boxes that can leave, and those that this frees. Returns the player's region. */
static int clear(RelaxedDeadlock *relaxed, Word *boxes, int player, Word *reach)
{
    const Maze *maze = relaxed->maze;
    for (int i = 0; i < maze->words; i++)
        boxes[i] &= ~relaxed->sets[EXITS][i];
    player = maze_reach(maze, boxes, player, reach);
    for (bool cleared = true; cleared;) {
        cleared = false;
        EACH_BIT (box, boxes, maze->words) {
            if (relaxed->budget->expired || bits_has(relaxed->sets[FIXED], box) ||
                !can_leave(relaxed, boxes, reach, box))
                continue;
            bits_flip(boxes, box);
            player = maze_reach_without(maze, boxes, box, reach);
            cleared = true;
        }
    }
    return player;
}

static bool enter(RelaxedDeadlock *relaxed, const Word *boxes, int player, int room)
{
    const Maze *maze = relaxed->maze;
    uint64_t hash = maze_hash(maze, boxes);
    if (node_store_find(&relaxed->store, boxes, hash, player) != NO_NODE)
        return true;
    int node = node_store_add(&relaxed->store, boxes, hash, player, NO_NODE, (Move){0});
    uint64_t key =
        (uint64_t)bits_shared(boxes, boxes, maze->words) << 32 | (uint64_t)(maze->size - room);
    return node != NO_NODE && queue_push(&relaxed->queue, relaxed->budget, key, node);
}

static bool enter_children(RelaxedDeadlock *relaxed)
{
    const Maze *maze = relaxed->maze;
    Word **sets = relaxed->sets, *child = sets[CHILD];
    Way way = relaxed->way;
    if (way == FORWARD)
        corrals_restrict(relaxed->corrals, sets[BOXES], sets[REACH], sets[MOVABLE]);
    /* A target behind fixed boxes looks unfilled only because its box has vanished. */
    if (way == BACKWARD || bits_within(sets[MOVABLE], sets[FIXED], maze->words))
        bits_copy(sets[MOVABLE], sets[BOXES], maze->words);
    EACH_BIT (box, sets[MOVABLE], maze->words) {
        SOK_EACH_DIRECTION (direction) {
            int to = box + maze->offsets[direction],
                player = macro_player(maze, way, to, direction);
            if (bits_has(sets[FIXED], box) || !bits_has(maze->live[way], to) ||
                !macro_can_start(maze, sets[BOXES], sets[REACH], box, way, direction))
                continue;
            if (!budget_spend(relaxed->budget, maze->size / 4))
                return false;
            bits_copy(child, sets[BOXES], maze->words);
            bits_flip(child, box);
            bits_flip(child, to);
            if ((way == FORWARD && freeze_is_deadlock(maze, child, sets[WALLS], to)) ||
                patterns_match_at(relaxed->patterns, child, player, to))
                continue;
            player = maze_reach_after(maze, child, sets[REACH], box, to, player, sets[CHILD_REACH]);
            if (!enter(relaxed, child, player,
                       bits_shared(sets[CHILD_REACH], sets[CHILD_REACH], maze->words)))
                return false;
        }
    }
    return true;
}

/* Leaves the boxes cleared. */
static bool is_dead(RelaxedDeadlock *relaxed, Word *boxes, int player)
{
    const Maze *maze = relaxed->maze;
    Word **sets = relaxed->sets;
    freeze_find(maze, relaxed->way, boxes, sets[FIXED], relaxed->budget);
    for (int i = 0; i < maze->words; i++)
        sets[EXITS][i] = maze->targets[relaxed->way][i] & ~sets[FIXED][i];
    player = clear(relaxed, boxes, player, sets[REACH]);
    if (bits_within(boxes, sets[FIXED], maze->words))
        return false;
    uint64_t key = hash_with_player(maze_hash(maze, boxes), player),
             *tried = &relaxed->tried[(key >> 20) % CACHE_SIZE];
    if (*tried == key)
        return false;
    *tried = key;
    node_store_clear(&relaxed->store);
    relaxed->queue.count = 0;
    if (!enter(relaxed, boxes, player, 0))
        return false;
    for (int effort = 0; relaxed->queue.count; effort++) {
        const Node *node = node_store_node(&relaxed->store, queue_pop(&relaxed->queue).node);
        bits_copy(sets[BOXES], node->boxes, maze->words);
        int at = clear(relaxed, sets[BOXES], node->player, sets[REACH]);
        if (effort == EFFORT)
            return false;
        if (!budget_step(relaxed->budget, maze->size))
            return false;
        if (bits_within(sets[BOXES], sets[FIXED], maze->words))
            return false;
        bool smaller = !bits_within(node->boxes, sets[BOXES], maze->words);
        if (smaller && patterns_match_since(relaxed->patterns, sets[BOXES], at, 0))
            continue;
        bool entered =
            smaller ? enter(relaxed, sets[BOXES], at, maze->size) : enter_children(relaxed);
        if (!entered)
            return false;
    }
    *tried = 0;
    return true;
}

bool relaxed_deadlock_find(RelaxedDeadlock *relaxed, const Word *boxes, int player)
{
    const Maze *maze = relaxed->maze;
    Word **sets = relaxed->sets, *core = sets[CORE], *trial = sets[TRIAL];
    bits_copy(core, boxes, maze->words);
    if (!is_dead(relaxed, core, player))
        return false;

    /* The fewer boxes a pattern has, the more positions it matches. */
    EACH_BIT (box, core, maze->words) {
        if (!budget_spend(relaxed->budget, maze->size / 4))
            break;
        bits_copy(trial, core, maze->words);
        bits_flip(trial, box);
        if (is_dead(relaxed, trial, player))
            bits_copy(core, trial, maze->words);
    }
    maze_reach(maze, core, player, sets[REACH]);
    patterns_add(relaxed->patterns, core, sets[REACH]);
    return true;
}
