#include "solver/search/novelty_search.h"

#include "solver/board/queue.h"
#include "solver/search/nearby_boxes.h"

enum { DETOUR_COST = 1, REMOTE_COST = 1, PATH_DECAY = 5, MOST_NOISE = 32 };
enum { PROOF_SHARE = 8 /* per cent of its steps */, FAVOURED_RANKS = 6, BLAMED_RANKS = 2 };
enum { LONG_QUEUE = 200, WORST_KEPT = 72, LIKELY_GAIN = 16 /* in strangeness */ };
enum { SETBACK = 32 }; /* the strangeness that is as bad as a region, or a box off its target */
enum { FAVOUR_EVERY = 1000, LEAST_BETWEEN_REVIEWS = 1000 }; /* steps */
enum { STEP_WORK = 32 };                                    /* of queueing one, for the budget */

/* A move from a position of the tree. */
typedef struct {
    int parent;
    BoxMove move;
    int cost;               /* of its path, regions and noise */
    int strangeness;        /* as last reviewed */
    int16_t repeats;        /* as counted in its key */
    int16_t path;           /* the cost of the last few moves */
    uint16_t off;           /* the boxes off the targets after it */
    uint16_t patterns_seen; /* its parent holds none of the first so many, as far as is known */
    bool played;
} NoveltyMove;

typedef struct {
    int node, cost;
} BestNode;

static const BestNode no_choice = {.node = NO_NODE, .cost = INT32_MAX};

typedef struct {
    Queue queue;
    BestNode favourite; /* of its positions since the last were favoured */
} Rank;

/* How often moves have begun and ended on a cell. */
typedef struct {
    uint8_t left, filled;
} CellUse;

struct NoveltySearch {
    Tree *tree;
    NoveltyTuning tuning;
    SeenTiles *seen_tiles;
    MemoryBlock steps;
    int step_count;
    Rank *ranks; /* by the boxes off the targets */
    int best_rank, worst_rank, turn;
    CellUse *tallies; /* per cell */
    BestNode best;
    ProofShare proofs;
    int64_t spent, favour_due, review_due;
};

static NoveltyMove *step_at(const NoveltySearch *novelty, int index)
{
    return (NoveltyMove *)novelty->steps.items + index;
}

static int repeats_of(const NoveltySearch *novelty, BoxMove move)
{
    return doublings_in(novelty->tallies[move.from].left) +
           doublings_in(novelty->tallies[move.to].filled);
}

static void count_move(NoveltySearch *novelty, BoxMove move)
{
    uint8_t *left = &novelty->tallies[move.from].left, *filled = &novelty->tallies[move.to].filled;
    *left = (uint8_t)MIN(*left + 1, UINT8_MAX);
    *filled = (uint8_t)MIN(*filled + 1, UINT8_MAX);
}

static int key_of(const NoveltySearch *novelty, const NoveltyMove *step)
{
    return step->cost + novelty->tuning.strangeness * step->strangeness +
           novelty->tuning.repeat * repeats_of(novelty, step->move);
}

static void queue_step(NoveltySearch *novelty, int index)
{
    NoveltyMove *step = step_at(novelty, index);
    step->repeats = (int16_t)repeats_of(novelty, step->move);
    novelty->best_rank = MIN(novelty->best_rank, step->off);
    novelty->worst_rank = MAX(novelty->worst_rank, step->off);
    if (!queue_push(&novelty->ranks[step->off].queue, novelty->tree->context->budget,
                    (uint64_t)key_of(novelty, step), index))
        novelty->tree->state = TREE_FULL;
}

/* Few steps are ever played, and to keep those far back in a long queue would fill the memory. */
static bool is_worth_keeping(const NoveltySearch *novelty, const NoveltyMove *step, int slack)
{
    const Queue *queue = &novelty->ranks[step->off].queue;
    return queue->count <= LONG_QUEUE ||
           key_of(novelty, step) <= (int)queue_first(queue).key + WORST_KEPT + slack;
}

/* `staying` is the step that would move nothing. */
static void queue_moves_of(NoveltySearch *novelty, NoveltyMove staying, int box)
{
    Tree *tree = novelty->tree;
    Macro *macro = tree->context->macro;
    const Word *targets = tree->context->maze->targets[tree->way];
    if (!tree_explore(tree, box, &novelty->steps, novelty->step_count, sizeof(NoveltyMove)))
        return;
    int regions = macro->connectivity.regions - connectivity_parts(&macro->connectivity, box);
    staying.strangeness += seen_tiles_flip(novelty->seen_tiles, tree->way, box);
    bits_flip(tree->boxes, box);
    for (int i = 0; i < macro->count; i++) {
        Arrival arrival = macro->arrivals[i];
        bool arrives = bits_has(targets, arrival.cell);
        if ((arrival.steps > novelty->tuning.longest && !arrives) ||
            tree_would_freeze(tree, arrival.cell))
            continue;
        NoveltyMove step = staying;
        step.move = move_of(box, arrival.cell, arrival.direction);
        step.off = (uint16_t)(staying.off + bits_has(targets, box) - arrives);
        step.path = (int16_t)(staying.path + (step.off < staying.off ? 0 : DETOUR_COST));
        int after = regions + connectivity_parts(&macro->connectivity, arrival.cell);
        step.cost = step.path + novelty->tuning.region * after +
                    random_below(&novelty->tuning.noise, MOST_NOISE);
        if (!is_worth_keeping(novelty, &step, novelty->tuning.strangeness * LIKELY_GAIN))
            continue;
        step.strangeness += seen_tiles_if_flipped(novelty->seen_tiles, tree->way, arrival.cell);
        if (!is_worth_keeping(novelty, &step, 0))
            continue;
        *step_at(novelty, novelty->step_count) = step;
        queue_step(novelty, novelty->step_count++);
    }
    bits_flip(tree->boxes, box);
    seen_tiles_flip(novelty->seen_tiles, tree->way, box);
}

static void consider(BestNode *choice, int node, int cost)
{
    if (cost <= choice->cost)
        *choice = (BestNode){.node = node, .cost = cost};
}

/* What the way there adds to a move of this box: work goes best in one place. */
static int16_t path_after(const Maze *maze, const NoveltyMove *last, int box)
{
    const int ends[] = {last->move.from, last->move.to};
    int remoteness = doublings_in(nearby_distance(maze, box, ends, COUNT_OF(ends)));
    return (int16_t)(last->path - last->path / PATH_DECAY + REMOTE_COST * remoteness);
}

/* `last` is the step that led to the node, or NULL for a root. */
static void expand(NoveltySearch *novelty, int node, const NoveltyMove *last)
{
    Tree *tree = novelty->tree;
    const Maze *maze = tree->context->maze;
    tree_load(tree, node);
    budget_spend(tree->context->budget, maze->size);
    Connectivity *connectivity = &tree->context->macro->connectivity;
    connectivity_survey(connectivity, tree->boxes);
    int off = maze->boxes - bits_shared(tree->boxes, maze->targets[tree->way], maze->words);
    int strangeness = seen_tiles_strangeness(novelty->seen_tiles, tree->way, tree->boxes);
    consider(&novelty->best, node, SETBACK * (off + connectivity->regions) + strangeness);
    consider(&novelty->ranks[off].favourite, node,
             novelty->tuning.region * connectivity->regions +
                 novelty->tuning.strangeness * strangeness);

    NoveltyMove staying = {.parent = node,
                           .strangeness = strangeness,
                           .off = (uint16_t)off,
                           .patterns_seen = (uint16_t)tree_patterns(tree)->count};
    if (last) {
        const int ends[] = {last->move.from, last->move.to};
        nearby_keep(maze, tree->movable, ends, COUNT_OF(ends), novelty->tuning.nearby);
    }
    EACH_BIT (box, tree->movable, maze->words) {
        if (last)
            staying.path = path_after(maze, last, box);
        if (tree_can_grow(tree))
            queue_moves_of(novelty, staying, box);
    }
}

NoveltySearch *novelty_search_new(Tree *tree, NoveltyTuning tuning)
{
    const Maze *maze = tree->context->maze;
    seen_tiles_forgive(tree->context->seen_tiles, tree->way);
    NoveltySearch *novelty = NEW(NoveltySearch);
    *novelty = (NoveltySearch){.tree = tree,
                               .tuning = tuning,
                               .seen_tiles = tree->context->seen_tiles,
                               .ranks = NEW_ARRAY(Rank, maze->boxes + 1),
                               .best_rank = maze->boxes,
                               .tallies = NEW_ARRAY(CellUse, maze->size),
                               .proofs.percent = PROOF_SHARE,
                               .best = {.cost = INT32_MAX}};
    for (int off = 0; off <= maze->boxes; off++)
        novelty->ranks[off].favourite = no_choice;
    for (int root = 0; root < tree->store.count && tree_can_grow(tree); root++)
        expand(novelty, root, NULL);
    return novelty;
}

void novelty_search_free(NoveltySearch *novelty)
{
    if (!novelty)
        return;
    Budget *budget = novelty->tree->context->budget;
    budget_release(budget, &novelty->steps);
    for (int off = novelty->best_rank; off <= novelty->worst_rank; off++)
        budget_release(budget, &novelty->ranks[off].queue.block);
    free(novelty->ranks);
    free(novelty->tallies);
    free(novelty);
}

int novelty_search_take_best(NoveltySearch *novelty)
{
    novelty->best.cost = INT32_MAX;
    return novelty->best.node;
}

/* The partner has seen more by now, and favours other tiles. Steps lie in the order they were
 * listed, so those of one box are together. */
static void review_steps(NoveltySearch *novelty)
{
    Tree *tree = novelty->tree;
    Budget *budget = tree->context->budget;
    int count = novelty->step_count, strangeness = 0;
    novelty->step_count = 0;
    for (int off = novelty->best_rank; off <= novelty->worst_rank; off++)
        novelty->ranks[off].queue.count = 0;
    NoveltyMove last = {.parent = NO_NODE};
    for (int i = 0; i < count && tree_can_grow(tree); i++) {
        NoveltyMove step = *step_at(novelty, i);
        if (step.played)
            continue;
        if (step.parent != last.parent) {
            const Word *boxes = node_store_node(&tree->store, step.parent)->boxes;
            strangeness = seen_tiles_strangeness(novelty->seen_tiles, tree->way, boxes);
            strangeness += seen_tiles_flip(novelty->seen_tiles, tree->way, step.move.from);
            budget_spend(budget, tree->context->maze->size);
        } else if (step.move.from != last.move.from) {
            strangeness += seen_tiles_flip(novelty->seen_tiles, tree->way, last.move.from);
            strangeness += seen_tiles_flip(novelty->seen_tiles, tree->way, step.move.from);
        }
        last = step;
        step.strangeness =
            strangeness + seen_tiles_if_flipped(novelty->seen_tiles, tree->way, step.move.to);
        *step_at(novelty, novelty->step_count) = step;
        queue_step(novelty, novelty->step_count++);
        budget_spend(budget, STEP_WORK);
    }
}

/* Shows the partner the lines to the best new positions of the best few ranks. */
static void favour_best_lines(NoveltySearch *novelty)
{
    Tree *tree = novelty->tree;
    SearchContext *context = tree->context;
    seen_tiles_forget_favourites(novelty->seen_tiles, tree->way);
    int lines = 0;
    for (int off = novelty->best_rank; off <= novelty->worst_rank && lines < FAVOURED_RANKS;
         off++) {
        int at = novelty->ranks[off].favourite.node;
        novelty->ranks[off].favourite = no_choice;
        if (at == NO_NODE)
            continue;
        lines++;
        if (lines <= BLAMED_RANKS)
            seen_tiles_blame(novelty->seen_tiles, tree->way,
                             node_store_node(&tree->store, at)->boxes);
        while (at != NO_NODE && budget_spend(context->budget, context->maze->size)) {
            const Node *node = node_store_node(&tree->store, at);
            seen_tiles_favour(novelty->seen_tiles, tree->way, node->boxes);
            if (lines == 1) { /* its moves are worth repeating */
                novelty->tallies[node->move.from].left /= 2;
                novelty->tallies[node->move.to].filled /= 2;
            }
            at = node->parent;
        }
    }
}

static Queue *next_queue(NoveltySearch *novelty)
{
    for (int left = novelty->worst_rank - novelty->best_rank; left >= 0; left--) {
        novelty->turn =
            novelty->turn > novelty->best_rank ? novelty->turn - 1 : novelty->worst_rank;
        if (novelty->ranks[novelty->turn].queue.count)
            return &novelty->ranks[novelty->turn].queue;
    }
    return NULL;
}

/* Returns whether the queue's best step led to a new position that may be alive. */
static bool play_best(NoveltySearch *novelty, Queue *queue)
{
    Tree *tree = novelty->tree;
    int index = queue_pop(queue).node;
    NoveltyMove step = *step_at(novelty, index);
    if (repeats_of(novelty, step.move) > step.repeats) {
        budget_spend(tree->context->budget, STEP_WORK);
        queue_step(novelty, index);
        return false;
    }
    step_at(novelty, index)->played = true;
    tree_load_boxes(tree, step.parent);
    if (tree_holds_pattern(tree, step.parent, step.patterns_seen) || !tree_try(tree, step.move))
        return false;
    count_move(novelty, step.move);
    int child = tree_add_child(tree, step.parent, step.move);
    if (!tree_can_grow(tree) || tree_proves_dead(tree, child, &novelty->proofs, novelty->spent))
        return false;
    expand(novelty, child, &step);
    return true;
}

void novelty_search_take_turn(NoveltySearch *novelty)
{
    Tree *tree = novelty->tree;
    int64_t before = tree->context->budget->steps;
    if (novelty->spent > novelty->review_due) {
        novelty->review_due = novelty->spent * 3 / 2 + LEAST_BETWEEN_REVIEWS;
        review_steps(novelty);
    }
    if (novelty->spent > novelty->favour_due) {
        novelty->favour_due = novelty->spent + FAVOUR_EVERY;
        favour_best_lines(novelty);
    }
    Queue *queue = next_queue(novelty);
    if (!queue && tree_can_grow(tree))
        tree->state = TREE_SPENT;
    while (tree_can_grow(tree) && queue->count && !play_best(novelty, queue))
        continue;
    novelty->spent += tree->context->budget->steps - before;
}
