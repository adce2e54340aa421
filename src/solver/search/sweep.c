#include "solver/search/sweep.h"

#include "solver/board/queue.h"
#include "solver/search/nearby.h"

enum { DETOUR_COST = 1, REMOTE_COST = 1, PATH_DECAY = 5 };
enum { UNTANGLING = 8 /* per cent of its steps */, FAVOURED_RANKS = 6 };
enum { LONG_QUEUE = 200, WORST_KEPT = 72, LIKELY_GAIN = 4 /* in strangeness */ };
enum { FAVOUR_EVERY = 3000, LEAST_BETWEEN_REVIEWS = 1000 }; /* steps */
enum { STEP_WORK = 32 };                                    /* of queueing one, for the budget */

/* A move from a position of the tree. */
typedef struct {
    int parent;
    Move move;
    int cost;        /* of its path and regions */
    int strangeness; /* as last reviewed */
    int16_t repeats; /* as counted in its key */
    int16_t path;    /* the cost of the last few moves */
    uint16_t off;    /* the boxes off the targets after it */
    uint16_t record; /* the fewest on the way to it */
    bool played;
} Step;

typedef struct {
    int node, cost;
} Choice;

static const Choice no_choice = {.node = NO_NODE, .cost = INT32_MAX};

typedef struct {
    Queue queue;
    Choice favourite; /* of its positions since the last were favoured */
} Rank;

/* How often moves have begun and ended on a cell. */
typedef struct {
    uint8_t left, filled;
} Tally;

struct Sweep {
    Tree *tree;
    SweepTuning tuning;
    Sightings *sightings;
    MemoryBlock steps;
    int step_count;
    Rank *ranks; /* by the boxes off the targets */
    int best_rank, worst_rank, turn;
    Tally *tallies; /* per cell */
    Choice best;
    int64_t spent, spent_untangling, favour_due, review_due;
};

static Step *step_at(const Sweep *sweep, int index)
{
    return (Step *)sweep->steps.items + index;
}

static int repeats_of(const Sweep *sweep, Move move)
{
    return doublings_in(sweep->tallies[move.from].left) +
           doublings_in(sweep->tallies[move.to].filled);
}

static void count_move(Sweep *sweep, Move move)
{
    uint8_t *left = &sweep->tallies[move.from].left, *filled = &sweep->tallies[move.to].filled;
    *left = (uint8_t)MIN(*left + 1, UINT8_MAX);
    *filled = (uint8_t)MIN(*filled + 1, UINT8_MAX);
}

static int key_of(const Sweep *sweep, const Step *step)
{
    return step->cost + sweep->tuning.strangeness * step->strangeness +
           sweep->tuning.repeat * repeats_of(sweep, step->move);
}

static void queue_step(Sweep *sweep, int index)
{
    Step *step = step_at(sweep, index);
    step->repeats = (int16_t)repeats_of(sweep, step->move);
    sweep->best_rank = MIN(sweep->best_rank, step->off);
    sweep->worst_rank = MAX(sweep->worst_rank, step->off);
    if (!queue_push(&sweep->ranks[step->off].queue, sweep->tree->context->budget,
                    (uint64_t)key_of(sweep, step), index))
        sweep->tree->state = TREE_FULL;
}

/* Few steps are ever played, and to keep those far back in a long queue would fill the memory. */
static bool is_worth_keeping(const Sweep *sweep, const Step *step, int slack)
{
    const Queue *queue = &sweep->ranks[step->off].queue;
    return queue->count <= LONG_QUEUE ||
           key_of(sweep, step) <= (int)queue_first(queue).key + WORST_KEPT + slack;
}

/* `staying` is the step that would move nothing. */
static void queue_moves_of(Sweep *sweep, Step staying, int box)
{
    Tree *tree = sweep->tree;
    Macro *macro = tree->context->macro;
    const Word *targets = tree->context->maze->targets[tree->way];
    if (!tree_explore(tree, box))
        return;
    size_t most = (size_t)sweep->step_count + (size_t)macro->count;
    if (!budget_reserve(tree->context->budget, &sweep->steps, most * sizeof(Step))) {
        tree->state = TREE_FULL;
        return;
    }
    int regions = macro->connectivity.regions - connectivity_parts(&macro->connectivity, box);
    staying.strangeness += sightings_flip(sweep->sightings, tree->way, box);
    bits_flip(tree->boxes, box);
    for (int i = 0; i < macro->count; i++) {
        Arrival arrival = macro->arrivals[i];
        bool arrives = bits_has(targets, arrival.cell);
        if ((arrival.steps > sweep->tuning.longest && !arrives) ||
            tree_would_freeze(tree, arrival.cell))
            continue;
        Step step = staying;
        step.move = move_of(box, arrival.cell, arrival.direction);
        step.off = (uint16_t)(staying.off + bits_has(targets, box) - arrives);
        step.path = (int16_t)(staying.path + (step.off < staying.off ? 0 : DETOUR_COST));
        step.cost =
            step.path + sweep->tuning.region *
                            (regions + connectivity_parts(&macro->connectivity, arrival.cell));
        if (!is_worth_keeping(sweep, &step, sweep->tuning.strangeness * LIKELY_GAIN))
            continue;
        step.strangeness += sightings_if_flipped(sweep->sightings, tree->way, arrival.cell);
        if (!is_worth_keeping(sweep, &step, 0))
            continue;
        *step_at(sweep, sweep->step_count) = step;
        queue_step(sweep, sweep->step_count++);
    }
    bits_flip(tree->boxes, box);
    sightings_flip(sweep->sightings, tree->way, box);
}

static void consider(Choice *choice, int node, int cost)
{
    if (cost <= choice->cost)
        *choice = (Choice){.node = node, .cost = cost};
}

/* What the way there adds to a move of this box: work goes best in one place. */
static int16_t path_after(const Maze *maze, const Step *last, int box)
{
    const int ends[] = {last->move.from, last->move.to};
    int remoteness = doublings_in(nearby_distance(maze, box, ends, COUNT_OF(ends)));
    return (int16_t)(last->path - last->path / PATH_DECAY + REMOTE_COST * remoteness);
}

/* `last` is the step that led to the node, or NULL for a root. */
static void expand(Sweep *sweep, int node, const Step *last)
{
    Tree *tree = sweep->tree;
    const Maze *maze = tree->context->maze;
    tree_load(tree, node);
    budget_spend(tree->context->budget, maze->size);
    Connectivity *connectivity = &tree->context->macro->connectivity;
    connectivity_survey(connectivity, tree->boxes);
    int off = maze->boxes - bits_shared(tree->boxes, maze->targets[tree->way], maze->words);
    int strangeness = sightings_strangeness(sweep->sightings, tree->way, tree->boxes);
    consider(&sweep->best, node, 2 * (off + connectivity->regions) + strangeness);
    consider(&sweep->ranks[off].favourite, node,
             sweep->tuning.region * connectivity->regions +
                 sweep->tuning.strangeness * strangeness);

    Step staying = {.parent = node,
                    .strangeness = strangeness,
                    .off = (uint16_t)off,
                    .record = (uint16_t)(last ? MIN(last->record, off) : off)};
    if (last && off >= last->record) {
        const int ends[] = {last->move.from, last->move.to};
        nearby_keep(maze, tree->movable, ends, COUNT_OF(ends), sweep->tuning.nearby);
    }
    EACH_BIT (box, tree->movable, maze->words) {
        if (last)
            staying.path = path_after(maze, last, box);
        if (tree_can_grow(tree))
            queue_moves_of(sweep, staying, box);
    }
}

Sweep *sweep_new(Tree *tree, SweepTuning tuning)
{
    const Maze *maze = tree->context->maze;
    Sweep *sweep = NEW(Sweep);
    *sweep = (Sweep){.tree = tree,
                     .tuning = tuning,
                     .sightings = tree->context->sightings,
                     .ranks = NEW_ARRAY(Rank, maze->boxes + 1),
                     .best_rank = maze->boxes,
                     .tallies = NEW_ARRAY(Tally, maze->size),
                     .best = {.cost = INT32_MAX}};
    for (int off = 0; off <= maze->boxes; off++)
        sweep->ranks[off].favourite = no_choice;
    for (int root = 0; root < tree->store.count && tree_can_grow(tree); root++)
        expand(sweep, root, NULL);
    return sweep;
}

void sweep_free(Sweep *sweep)
{
    if (!sweep)
        return;
    Budget *budget = sweep->tree->context->budget;
    budget_release(budget, &sweep->steps);
    for (int off = sweep->best_rank; off <= sweep->worst_rank; off++)
        budget_release(budget, &sweep->ranks[off].queue.block);
    free(sweep->ranks);
    free(sweep->tallies);
    free(sweep);
}

int sweep_take_best(Sweep *sweep)
{
    sweep->best.cost = INT32_MAX;
    return sweep->best.node;
}

/* The partner has seen more by now, and favours other parts. Steps lie in the order they were
 * listed, so those of one box are together. */
static void review_steps(Sweep *sweep)
{
    Tree *tree = sweep->tree;
    Budget *budget = tree->context->budget;
    int count = sweep->step_count, strangeness = 0;
    sweep->step_count = 0;
    for (int off = sweep->best_rank; off <= sweep->worst_rank; off++)
        sweep->ranks[off].queue.count = 0;
    Step last = {.parent = NO_NODE};
    for (int i = 0; i < count && tree_can_grow(tree); i++) {
        Step step = *step_at(sweep, i);
        if (step.played)
            continue;
        if (step.parent != last.parent) {
            const Word *boxes = node_store_node(&tree->store, step.parent)->boxes;
            strangeness = sightings_strangeness(sweep->sightings, tree->way, boxes);
            strangeness += sightings_flip(sweep->sightings, tree->way, step.move.from);
            budget_spend(budget, tree->context->maze->size);
        } else if (step.move.from != last.move.from) {
            strangeness += sightings_flip(sweep->sightings, tree->way, last.move.from);
            strangeness += sightings_flip(sweep->sightings, tree->way, step.move.from);
        }
        last = step;
        step.strangeness =
            strangeness + sightings_if_flipped(sweep->sightings, tree->way, step.move.to);
        *step_at(sweep, sweep->step_count) = step;
        queue_step(sweep, sweep->step_count++);
        budget_spend(budget, STEP_WORK);
    }
}

/* Shows the partner the lines to the best new positions of the best few ranks. */
static void favour_best_lines(Sweep *sweep)
{
    Tree *tree = sweep->tree;
    SearchContext *context = tree->context;
    sightings_forget_favourites(sweep->sightings, tree->way);
    int lines = 0;
    for (int off = sweep->best_rank; off <= sweep->worst_rank && lines < FAVOURED_RANKS; off++) {
        int at = sweep->ranks[off].favourite.node;
        sweep->ranks[off].favourite = no_choice;
        lines += at != NO_NODE;
        while (at != NO_NODE && budget_spend(context->budget, context->maze->size)) {
            const Node *node = node_store_node(&tree->store, at);
            sightings_favour(sweep->sightings, tree->way, node->boxes);
            at = node->parent;
        }
    }
}

static Queue *next_queue(Sweep *sweep)
{
    for (int left = sweep->worst_rank - sweep->best_rank; left >= 0; left--) {
        sweep->turn = sweep->turn > sweep->best_rank ? sweep->turn - 1 : sweep->worst_rank;
        if (sweep->ranks[sweep->turn].queue.count)
            return &sweep->ranks[sweep->turn].queue;
    }
    return NULL;
}

static bool is_knotted(Sweep *sweep, int index)
{
    return sweep->spent_untangling * 100 < sweep->spent * UNTANGLING &&
           tree_is_knotted(sweep->tree, index, &sweep->spent_untangling);
}

/* Returns whether the queue's best step led to a new position that may be alive. */
static bool play_best(Sweep *sweep, Queue *queue)
{
    Tree *tree = sweep->tree;
    int index = queue_pop(queue).node;
    Step step = *step_at(sweep, index);
    if (repeats_of(sweep, step.move) > step.repeats) {
        budget_spend(tree->context->budget, STEP_WORK);
        queue_step(sweep, index);
        return false;
    }
    step_at(sweep, index)->played = true;
    tree_load_boxes(tree, step.parent);
    if (!tree_try(tree, step.move))
        return false;
    count_move(sweep, step.move);
    int child = tree_add_child(tree, step.parent, step.move);
    if (!tree_can_grow(tree) || is_knotted(sweep, child))
        return false;
    expand(sweep, child, &step);
    return true;
}

void sweep_take_turn(Sweep *sweep)
{
    Tree *tree = sweep->tree;
    int64_t before = tree->context->budget->steps;
    if (sweep->spent > sweep->review_due) {
        sweep->review_due = sweep->spent * 3 / 2 + LEAST_BETWEEN_REVIEWS;
        review_steps(sweep);
    }
    if (sweep->spent > sweep->favour_due) {
        sweep->favour_due = sweep->spent + FAVOUR_EVERY;
        favour_best_lines(sweep);
    }
    Queue *queue = next_queue(sweep);
    if (!queue && tree_can_grow(tree))
        tree->state = TREE_SPENT;
    while (tree_can_grow(tree) && queue->count && !play_best(sweep, queue))
        continue;
    sweep->spent += tree->context->budget->steps - before;
}
