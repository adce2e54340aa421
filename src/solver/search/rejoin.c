#include "solver/search/rejoin.h"

#include "solver/board/queue.h"
#include "solver/deadlock/freeze.h"

enum { STRAY_COST = 24, REGION_COST = 12, DETOUR_COST = 12, REMOTE_COST = 2, REPEAT_COST = 6 };
enum { LONGEST_DETOUR = 8, MOST_CLOSE = 48, TALLIES = 1 << 14 };

/* How near a position is to the known ones. */
typedef struct {
    int strays; /* the fewest boxes out of place */
    int index;  /* the last known position that is so near */
} Nearness;

typedef struct {
    int parent;
    Move move;
    int path, estimate; /* costs: of the way there, and of what is left */
    int repeats;        /* as counted in its key */
} Step;

struct Rejoin {
    Tree *tree;
    const NodeStore *winnable;
    MemoryBlock steps;
    int step_count;
    Queue queue;
    uint16_t *tallies;     /* by a hash of the move */
    ARRAY(Nearness) close; /* the known positions that a child could be nearest to, best first */
    Ints trouble;          /* the cells where it differs from the best of them */
};

static const Word *known_boxes(const Rejoin *rejoin, int index)
{
    return node_store_node(rejoin->winnable, index)->boxes;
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
    for (int i = 0; i < rejoin->winnable->count; i++) {
        int strays = maze->boxes - bits_shared(boxes, known_boxes(rejoin, i), maze->words);
        fewest = MIN(fewest, strays);
        if (strays <= fewest + 1)
            ARRAY_PUSH(&rejoin->close, (Nearness){.strays = strays, .index = i});
    }
    budget_spend(rejoin->tree->context->budget, (int64_t)rejoin->winnable->count * maze->words);
    qsort(rejoin->close.items, (size_t)rejoin->close.count, sizeof(Nearness), compare_nearness);
    while (rejoin->close.count > MOST_CLOSE || ARRAY_LAST(&rejoin->close).strays > fewest + 1)
        rejoin->close.count--;

    int best = rejoin->close.items[0].index, next = MIN(best + 1, rejoin->winnable->count - 1);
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

static int distance_from_trouble(const Rejoin *rejoin, int box)
{
    int stride = rejoin->tree->context->maze->stride, least = LONGEST_DETOUR;
    for (int i = 0; i < rejoin->trouble.count; i++) {
        int cell = rejoin->trouble.items[i];
        least = MIN(least, abs(cell % stride - box % stride) + abs(cell / stride - box / stride));
    }
    return least;
}

static uint16_t *tally_of(const Rejoin *rejoin, Move move)
{
    const uint64_t *keys = rejoin->tree->context->maze->keys;
    return &rejoin->tallies[(keys[move.from] + 3 * keys[move.to]) % TALLIES];
}

static int repeats_of(const Rejoin *rejoin, Move move)
{
    return WORD_BITS - 1 - __builtin_clzll(*tally_of(rejoin, move) + 1U);
}

static void queue_step(Rejoin *rejoin, int index)
{
    Step *step = (Step *)rejoin->steps.items + index;
    step->repeats = repeats_of(rejoin, step->move);
    int cost = step->path + step->estimate + REPEAT_COST * step->repeats;
    if (!queue_push(&rejoin->queue, rejoin->tree->context->budget, (uint64_t)cost, index))
        rejoin->tree->state = TREE_FULL;
}

static void queue_moves_of(Rejoin *rejoin, int parent, int path, int box)
{
    Tree *tree = rejoin->tree;
    SearchContext *context = tree->context;
    const Maze *maze = context->maze;
    Macro *macro = context->macro;
    macro_explore(macro, tree->boxes, tree->reach, box, FORWARD, maze->live[FORWARD]);
    if (!macro->count)
        return;
    budget_step(context->budget, maze->size + (int64_t)macro->count * rejoin->close.count);
    size_t most = (size_t)rejoin->step_count + (size_t)macro->count;
    if (!budget_reserve(context->budget, &rejoin->steps, most * sizeof(Step))) {
        tree->state = TREE_FULL;
        return;
    }
    int regions = macro->connectivity.regions - connectivity_parts(&macro->connectivity, box);
    int detour = DETOUR_COST + REMOTE_COST * distance_from_trouble(rejoin, box);
    bits_flip(tree->boxes, box);
    for (int i = 0; i < macro->count; i++) {
        Arrival arrival = macro->arrivals[i];
        Nearness after = nearness_after(rejoin, box, arrival.cell);
        bool gains = is_nearer(after, rejoin->close.items[0]);
        bool aimless = !gains && arrival.steps > LONGEST_DETOUR && arrival.cell != box &&
                       !bits_has(maze->targets[FORWARD], arrival.cell);
        if (aimless ||
            freeze_is_deadlock_at(maze, tree->boxes, context->detector.walls, arrival.cell))
            continue;
        int regions_after = regions + connectivity_parts(&macro->connectivity, arrival.cell);
        ((Step *)rejoin->steps.items)[rejoin->step_count] =
            (Step){.parent = parent,
                   .move = move_of(box, arrival.cell, arrival.direction),
                   .path = path + (gains ? 0 : detour + MIN(arrival.steps, LONGEST_DETOUR)),
                   .estimate = STRAY_COST * after.strays + REGION_COST * regions_after};
        queue_step(rejoin, rejoin->step_count);
        rejoin->step_count++;
    }
    bits_flip(tree->boxes, box);
}

static void expand(Rejoin *rejoin, int index, int path)
{
    Tree *tree = rejoin->tree;
    tree_load(tree, index);
    find_close(rejoin, tree->boxes);
    EACH_BIT (box, tree->movable, tree->store.words)
        if (tree_can_grow(tree))
            queue_moves_of(rejoin, index, path, box);
}

Rejoin *rejoin_new(Tree *tree, const NodeStore *winnable)
{
    Rejoin *rejoin = NEW(Rejoin);
    *rejoin = (Rejoin){.tree = tree, .winnable = winnable, .tallies = NEW_ARRAY(uint16_t, TALLIES)};
    if (tree->store.count && winnable->count)
        expand(rejoin, 0, 0);
    return rejoin;
}

void rejoin_free(Rejoin *rejoin)
{
    if (!rejoin)
        return;
    budget_release(rejoin->tree->context->budget, &rejoin->steps);
    budget_release(rejoin->tree->context->budget, &rejoin->queue.block);
    ARRAY_FREE(&rejoin->close);
    ARRAY_FREE(&rejoin->trouble);
    free(rejoin->tallies);
    free(rejoin);
}

void rejoin_take_turn(Rejoin *rejoin)
{
    Tree *tree = rejoin->tree;
    if (!rejoin->queue.count) {
        tree->state = TREE_FULL;
        return;
    }
    int index = queue_pop(&rejoin->queue).node;
    Step step = ((Step *)rejoin->steps.items)[index];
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
        expand(rejoin, child, step.path - step.path / 8);
}
