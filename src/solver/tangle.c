#include "solver/tangle.h"

#include "solver/freeze.h"
#include "solver/store.h"

enum { CACHE_SIZE = 1 << 14, EFFORT = 150 /* positions */ };
/* FIXED boxes are frozen on targets and never vanish; the other targets are the EXITS. */
enum { FIXED, EXITS, CORE, TRIAL, BOXES, REACH, CHILD, CHILD_REACH, WALLS, MOVABLE, SET_COUNT };

struct Tangles {
    const Maze *maze;
    Way way;
    Patterns *patterns;
    Macro *macro;
    Budget *budget;
    Word *sets[SET_COUNT];
    uint64_t *tried; /* the hashes of sets that could not be proved dead */
    Store store;
    Queue queue;
    Corrals *corrals;
};

Tangles *tangles_new(Way way, Patterns *patterns, Corrals *corrals, Macro *macro)
{
    const Maze *maze = patterns->maze;
    Tangles *tangles = NEW(Tangles);
    *tangles = (Tangles){maze,
                         way,
                         patterns,
                         macro,
                         patterns->budget,
                         .tried = NEW_ARRAY(uint64_t, CACHE_SIZE),
                         .store = store_new(maze, patterns->budget),
                         .corrals = corrals};
    for (int i = 0; i < SET_COUNT; i++)
        tangles->sets[i] = maze_new_sets(maze, 1);
    return tangles;
}

void tangles_free(Tangles *tangles)
{
    if (!tangles)
        return;
    for (int i = 0; i < SET_COUNT; i++)
        free(tangles->sets[i]);
    store_free(&tangles->store);
    budget_release(tangles->budget, &tangles->queue.block);
    free(tangles->tried);
    free(tangles);
}

static bool can_leave(Tangles *tangles, const Word *boxes, const Word *reach, int box)
{
    Macro *macro = tangles->macro;
    macro_explore(macro, boxes, reach, box, tangles->way, tangles->maze->live[tangles->way]);
    if (macro->count)
        budget_step(tangles->budget, tangles->maze->size);
    for (int i = macro->count - 1; i >= 0; i--)
        if (bits_has(tangles->sets[EXITS], macro->arrivals[i].cell))
            return true;
    return false;
}

/* Takes away every box that can leave, and then those that this frees. Returns the player's region.
 */
static int clear(Tangles *tangles, Word *boxes, int player, Word *reach)
{
    const Maze *maze = tangles->maze;
    for (int i = 0; i < maze->words; i++)
        boxes[i] &= ~tangles->sets[EXITS][i];
    player = maze_reach(maze, boxes, player, reach);
    for (bool cleared = true; cleared;) {
        cleared = false;
        EACH_BIT (box, boxes, maze->words) {
            if (tangles->budget->expired || bits_has(tangles->sets[FIXED], box) ||
                !can_leave(tangles, boxes, reach, box))
                continue;
            bits_flip(boxes, box);
            player = maze_reach(maze, boxes, player, reach);
            cleared = true;
        }
    }
    return player;
}

static bool enter(Tangles *tangles, const Word *boxes, int player, int room)
{
    const Maze *maze = tangles->maze;
    uint64_t hash = maze_hash(maze, boxes);
    if (store_find(&tangles->store, boxes, hash, player) != NO_NODE)
        return true;
    int node = store_add(&tangles->store, boxes, hash, player, NO_NODE, (Move){0});
    uint64_t key =
        (uint64_t)bits_shared(boxes, boxes, maze->words) << 32 | (uint64_t)(maze->size - room);
    return node != NO_NODE && queue_push(&tangles->queue, tangles->budget, key, node);
}

static bool enter_children(Tangles *tangles)
{
    const Maze *maze = tangles->maze;
    Word **sets = tangles->sets, *child = sets[CHILD];
    Way way = tangles->way;
    if (way == FORWARD)
        corrals_restrict(tangles->corrals, sets[BOXES], sets[REACH], sets[MOVABLE]);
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
            if (!budget_spend(tangles->budget, maze->size / 4))
                return false;
            bits_copy(child, sets[BOXES], maze->words);
            bits_flip(child, box);
            bits_flip(child, to);
            if ((way == FORWARD && freeze_is_fatal(maze, child, sets[WALLS], to)) ||
                patterns_match_at(tangles->patterns, child, player, to))
                continue;
            player = maze_reach(maze, child, player, sets[CHILD_REACH]);
            if (!enter(tangles, child, player,
                       bits_shared(sets[CHILD_REACH], sets[CHILD_REACH], maze->words)))
                return false;
        }
    }
    return true;
}

/* Leaves the boxes cleared. */
static bool is_dead(Tangles *tangles, Word *boxes, int player)
{
    const Maze *maze = tangles->maze;
    Word **sets = tangles->sets;
    freeze_find(maze, tangles->way, boxes, sets[FIXED], tangles->budget);
    for (int i = 0; i < maze->words; i++)
        sets[EXITS][i] = maze->targets[tangles->way][i] & ~sets[FIXED][i];
    player = clear(tangles, boxes, player, sets[REACH]);
    if (bits_within(boxes, sets[FIXED], maze->words))
        return false;
    uint64_t key = hash_with_player(maze_hash(maze, boxes), player),
             *tried = &tangles->tried[(key >> 20) % CACHE_SIZE];
    if (*tried == key)
        return false;
    *tried = key;
    store_clear(&tangles->store);
    tangles->queue.count = 0;
    if (!enter(tangles, boxes, player, 0))
        return false;
    for (int effort = EFFORT; tangles->queue.count;) {
        const Node *node = store_node(&tangles->store, queue_pop(&tangles->queue).node);
        bits_copy(sets[BOXES], node->boxes, maze->words);
        int at = clear(tangles, sets[BOXES], node->player, sets[REACH]);
        if (!effort-- || !budget_step(tangles->budget, maze->size) ||
            bits_within(sets[BOXES], sets[FIXED], maze->words))
            return false;
        bool smaller = !bits_within(node->boxes, sets[BOXES], maze->words);
        if (smaller && patterns_match_since(tangles->patterns, sets[BOXES], at, 0))
            continue;
        if (!(smaller ? enter(tangles, sets[BOXES], at, maze->size) : enter_children(tangles)))
            return false;
    }
    *tried = 0;
    return true;
}

bool tangles_find(Tangles *tangles, const Word *boxes, int player)
{
    const Maze *maze = tangles->maze;
    Word **sets = tangles->sets, *core = sets[CORE], *trial = sets[TRIAL];
    bits_copy(core, boxes, maze->words);
    if (!is_dead(tangles, core, player))
        return false;

    /* The fewer boxes a pattern has, the more positions it matches. */
    EACH_BIT (box, core, maze->words) {
        if (!budget_spend(tangles->budget, maze->size / 4))
            break;
        bits_copy(trial, core, maze->words);
        bits_flip(trial, box);
        if (is_dead(tangles, trial, player))
            bits_copy(core, trial, maze->words);
    }
    maze_reach(maze, core, player, sets[REACH]);
    patterns_add(tangles->patterns, core, sets[REACH]);
    return true;
}
