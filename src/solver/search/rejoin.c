#include "solver/search/rejoin.h"

#include "solver/board/queue.h"
#include "solver/search/nearby_boxes.h"

enum { DETOUR_COST = 12, REMOTE_COST = 3 };
enum {
    PATH_DECAY = 8,
    SETBACKS = 4 /* records worse than the best at the start that have a queue each */
};
enum { MOST_COSTED_PUSHES = 8, MOST_CLOSE = 48, TALLIES = 1 << 14, RECORDS = 30 };

/* How near a position is to the known ones. */
typedef struct {
    int strays; /* the fewest boxes out of place */
    int index;  /* the last known position that is so near */
} Nearness;

typedef struct {
    int parent;
    BoxMove move;
    int path, estimate; /* costs: of the way there, and of what is left */
    int repeats;        /* as counted in its key */
    int record;         /* the fewest strays on the way */
    bool gains;
} RejoinMove;

struct Rejoin {
    Tree *tree;
    const NodeStore *targets;
    MemoryBlock steps;
    int step_count;
    RejoinTuning tuning;
    int first_strays;
    int strangeness; /* of the position being expanded */
    int best, fewest_strays;
    Queue queues[RECORDS]; /* by how far the record has fallen */
    unsigned turns;
    Word *movers;
    uint16_t *tallies;     /* by a hash of the move */
    ARRAY(Nearness) close; /* the known positions that a child could be nearest to, best first */
    Ints trouble;          /* the cells where it differs from the best of them */
};

static const Word *known_boxes(const Rejoin *rejoin, int index)
{
    return node_store_node(rejoin->targets, index)->boxes;
}

static bool is_nearer(Nearness a, Nearness b)
{
    return a.strays != b.strays ? a.strays < b.strays : a.index > b.index;
}

static int compare_nearness(const void *a, const void *b)
{
    return is_nearer(*(const Nearness *)a, *(const Nearness *)b) ? -1 : 1;
}

static void find_close(Rejoin *rejoin, const Word *boxes)
{
    const Maze *maze = rejoin->tree->context->maze;
    int fewest = maze->boxes;
    rejoin->close.count = 0;
    for (int i = 0; i < rejoin->targets->count; i++) {
        int strays = maze->boxes - bits_shared(boxes, known_boxes(rejoin, i), maze->words);
        fewest = MIN(fewest, strays);
        if (strays <= fewest + 1)
            ARRAY_PUSH(&rejoin->close, (Nearness){.strays = strays, .index = i});
    }
    budget_spend(rejoin->tree->context->budget, (int64_t)rejoin->targets->count * maze->words);
    qsort(rejoin->close.items, (size_t)rejoin->close.count, sizeof(Nearness), compare_nearness);
    while (rejoin->close.count > MOST_CLOSE || ARRAY_LAST(&rejoin->close).strays > fewest + 1)
        rejoin->close.count--;

    int best = rejoin->close.items[0].index;
    int next = MIN(best + rejoin->tuning.follows, rejoin->targets->count - 1);
    rejoin->trouble.count = 0;
    for (int i = 0; i < maze->words; i++) {
        Word differ =
            (boxes[i] ^ known_boxes(rejoin, best)[i]) | (boxes[i] ^ known_boxes(rejoin, next)[i]);
        for (; differ && rejoin->trouble.count < MOST_CLOSE; differ &= differ - 1)
            ARRAY_PUSH(&rejoin->trouble, i * WORD_BITS + __builtin_ctzll(differ));
    }
}

static Nearness nearness_after(const Rejoin *rejoin, int from, int to)
{
    Nearness best = {.strays = INT32_MAX};
    for (int i = 0; i < rejoin->close.count; i++) {
        Nearness after = rejoin->close.items[i];
        const Word *known = known_boxes(rejoin, after.index);
        after.strays += bits_has(known, from) - bits_has(known, to);
        if (is_nearer(after, best))
            best = after;
    }
    return best;
}

static uint16_t *tally_of(const Rejoin *rejoin, BoxMove move)
{
    const uint64_t *keys = rejoin->tree->context->maze->keys;
    return &rejoin->tallies[(keys[move.from] + 3 * keys[move.to]) % TALLIES];
}

static int repeats_of(const Rejoin *rejoin, BoxMove move)
{
    return doublings_in(*tally_of(rejoin, move));
}

static void queue_step(Rejoin *rejoin, int index)
{
    RejoinMove *step = (RejoinMove *)rejoin->steps.items + index;
    step->repeats = repeats_of(rejoin, step->move);
    int cost = step->path + step->estimate + rejoin->tuning.repeat * step->repeats;
    Queue *queue = &rejoin->queues[CLAMP(rejoin->first_strays - step->record, 0, RECORDS - 1)];
    if (!queue_push(queue, rejoin->tree->context->budget, (uint64_t)cost, index))
        rejoin->tree->state = TREE_FULL;
}

static void queue_moves_of(Rejoin *rejoin, int parent, const RejoinMove *last, int box,
                           int remoteness)
{
    Tree *tree = rejoin->tree;
    SearchContext *context = tree->context;
    const Maze *maze = context->maze;
    const RejoinTuning *tuning = &rejoin->tuning;
    Macro *macro = context->macro;
    if (!tree_explore(tree, box, &rejoin->steps, rejoin->step_count, sizeof(RejoinMove)))
        return;
    budget_spend(context->budget, (int64_t)macro->count * rejoin->close.count);
    int regions = macro->connectivity.regions - connectivity_parts(&macro->connectivity, box);
    int detour = DETOUR_COST + REMOTE_COST * remoteness;
    SeenTiles *seen_tiles = context->seen_tiles;
    int lifted = seen_tiles ? rejoin->strangeness + seen_tiles_flip(seen_tiles, tree->way, box) : 0;
    bits_flip(tree->boxes, box);
    for (int i = 0; i < macro->count; i++) {
        Arrival arrival = macro->arrivals[i];
        Nearness after = nearness_after(rejoin, box, arrival.cell);
        Nearness now = rejoin->close.items[0];
        bool gains = tuning->follows ? is_nearer(after, now) : after.strays < now.strays;
        bool aimless = !gains && arrival.steps > tuning->longest && arrival.cell != box &&
                       !bits_has(maze->targets[tree->way], arrival.cell);
        if (aimless || tree_would_freeze(tree, arrival.cell))
            continue;
        int regions_after = regions + connectivity_parts(&macro->connectivity, arrival.cell);
        int strangeness =
            seen_tiles ? lifted + seen_tiles_if_flipped(seen_tiles, tree->way, arrival.cell) : 0;
        ((RejoinMove *)rejoin->steps.items)[rejoin->step_count] = (RejoinMove){
            .parent = parent,
            .move = move_of(box, arrival.cell, arrival.direction),
            .record = last->record,
            .gains = gains && (last->gains || after.strays <= last->record),
            .path = last->path + (gains ? 0 : detour + MIN(arrival.steps, MOST_COSTED_PUSHES)),
            .estimate =
                tuning->stray * after.strays + strangeness + tuning->region * regions_after};
        queue_step(rejoin, rejoin->step_count++);
    }
    bits_flip(tree->boxes, box);
    if (seen_tiles)
        seen_tiles_flip(seen_tiles, tree->way, box);
}

/* After a gain the boxes near the strays may move, and after a detour those near to that. */
static void expand(Rejoin *rejoin, int index, RejoinMove last)
{
    Tree *tree = rejoin->tree;
    const Maze *maze = tree->context->maze;
    tree_load(tree, index);
    find_close(rejoin, tree->boxes);
    int strays = rejoin->close.items[0].strays;
    if (tree->context->seen_tiles)
        rejoin->strangeness =
            seen_tiles_strangeness(tree->context->seen_tiles, tree->way, tree->boxes);
    rejoin->best = strays < rejoin->fewest_strays ? index : rejoin->best;
    rejoin->fewest_strays = MIN(rejoin->fewest_strays, strays);
    last.path = strays < last.record ? 0 : last.path - last.path / PATH_DECAY;
    last.record = MIN(last.record, strays);

    const int ends[] = {last.move.from, last.move.to};
    const int *focus = last.gains ? rejoin->trouble.items : ends;
    int count = last.gains ? rejoin->trouble.count : COUNT_OF(ends);
    Word *movers = rejoin->movers;
    bits_copy(movers, tree->movable, maze->words);
    nearby_keep(maze, movers, focus, count, rejoin->tuning.nearby);
    for (int i = 0; i < rejoin->trouble.count; i++)
        if (bits_has(tree->movable, rejoin->trouble.items[i]))
            bits_add(movers, rejoin->trouble.items[i]);
    EACH_BIT (box, movers, maze->words)
        if (tree_can_grow(tree))
            queue_moves_of(rejoin, index, &last, box, nearby_distance(maze, box, focus, count));
}

Rejoin *rejoin_new(Tree *tree, const NodeStore *targets, RejoinTuning tuning)
{
    Rejoin *rejoin = NEW(Rejoin);
    *rejoin = (Rejoin){.tree = tree,
                       .targets = targets,
                       .tuning = tuning,
                       .first_strays = INT32_MAX,
                       .fewest_strays = INT32_MAX,
                       .movers = maze_new_sets(tree->context->maze, 1),
                       .tallies = NEW_ARRAY(uint16_t, TALLIES)};
    int starts = tree->store.count;
    for (int i = 0; i < starts && tree_can_grow(tree); i++) {
        find_close(rejoin, node_store_node(&tree->store, i)->boxes);
        rejoin->first_strays = MIN(rejoin->first_strays, rejoin->close.items[0].strays + SETBACKS);
    }
    for (int i = 0; i < starts && tree_can_grow(tree); i++)
        expand(rejoin, i, (RejoinMove){.record = INT32_MAX, .gains = true});
    return rejoin;
}

int rejoin_best(const Rejoin *rejoin)
{
    return rejoin->best;
}

void rejoin_free(Rejoin *rejoin)
{
    if (!rejoin)
        return;
    budget_release(rejoin->tree->context->budget, &rejoin->steps);
    for (int i = 0; i < RECORDS; i++)
        budget_release(rejoin->tree->context->budget, &rejoin->queues[i].block);
    ARRAY_FREE(&rejoin->close);
    ARRAY_FREE(&rejoin->trouble);
    free(rejoin->tallies);
    free(rejoin->movers);
    free(rejoin);
}

/* The best record has every other turn, the next best every fourth, and so on. */
static Queue *next_queue(Rejoin *rejoin)
{
    rejoin->turns++;
    Queue *queue = NULL;
    int passed = __builtin_ctz(rejoin->turns | 1U << RECORDS);
    for (int i = RECORDS - 1; i >= 0 && passed >= 0; i--) {
        if (!rejoin->queues[i].count)
            continue;
        queue = &rejoin->queues[i];
        passed--;
    }
    return queue;
}

void rejoin_take_turn(Rejoin *rejoin)
{
    Tree *tree = rejoin->tree;
    Queue *queue = next_queue(rejoin);
    if (!queue) {
        tree->state = TREE_SPENT;
        return;
    }
    int index = queue_pop(queue).node;
    RejoinMove step = ((RejoinMove *)rejoin->steps.items)[index];
    if (repeats_of(rejoin, step.move) > step.repeats) {
        budget_spend(tree->context->budget, 16);
        queue_step(rejoin, index);
        return;
    }
    tree_load_boxes(tree, step.parent);
    if (!tree_try(tree, step.move))
        return;
    uint16_t *tally = tally_of(rejoin, step.move);
    *tally = (uint16_t)MIN(*tally + 1, UINT16_MAX);
    int child = tree_add_child(tree, step.parent, step.move);
    if (tree_can_grow(tree))
        expand(rejoin, child, step);
}
