#include "solver/search/fess.h"

#include "solver/guide/advisors.h"
#include "solver/guide/feature_space.h"
#include "solver/search/nearby_boxes.h"

enum { ADVICE_TRIES = 4, UNADVISED_COST = 32, REMOTE_COST = 3, PATH_DISCOUNT = 4 };
enum { PACKING_GAIN = 100, REGION_COST = 64, HINDRANCE_COST = 32, DISTANCE_COST = 6 };
enum { PROOF_SHARE = 15 }; /* per cent of its steps */

/* A move not yet played, in 8 bytes: most of the memory is these. */
typedef struct {
    uint64_t rank : RANK_BITS, from : 17, to : 17, direction : 2;
    uint64_t advised : 1, novelty : 2, remoteness : 3;
} Untried;

/* What is known of each position of the tree. */
typedef struct {
    size_t first; /* of its untried moves; the best is kept last */
    int count, cell;
    Features features;
    int patterns_seen;
    int most_packed; /* on the way to it */
    bool examined;
} Branch;

struct Fess {
    Tree *tree;
    int nearby;
    Evaluator evaluator;
    FeatureSpace space;
    MemoryBlock branches, untried;
    size_t untried_count;
    MemoryBlock candidates; /* the moves of the position being expanded */
    int candidate_count;
    int64_t steps;
    ProofShare proofs;
};

static Branch *branch_of(const Fess *fess, int node)
{
    return (Branch *)fess->branches.items + node;
}

static Untried *best_untried(const Fess *fess, const Branch *branch)
{
    return (Untried *)fess->untried.items + branch->first + branch->count - 1;
}

static void list_moves_of(Fess *fess, int box)
{
    Tree *tree = fess->tree;
    Macro *macro = tree->context->macro;
    if (!tree_explore(tree, box, &fess->candidates, fess->candidate_count, sizeof(RankedMove)))
        return;
    RankedMove *candidates = fess->candidates.items;
    features_lift(&fess->evaluator, box);
    Features now = fess->evaluator.now;
    int regions_without = now.regions - connectivity_parts(&macro->connectivity, box);
    bits_flip(tree->boxes, box);
    for (int i = 0; i < macro->count; i++) {
        Arrival arrival = macro->arrivals[i];
        if (tree_would_freeze(tree, arrival.cell))
            continue;
        Features after = features_after(&fess->evaluator, box, arrival.cell,
                                        regions_without +
                                            connectivity_parts(&macro->connectivity, arrival.cell));
        candidates[fess->candidate_count++] =
            (RankedMove){.move = move_of(box, arrival.cell, arrival.direction),
                         .rank = candidate_rank(now, after, arrival.steps),
                         .serves = advisors_for(now, after)};
    }
    bits_flip(tree->boxes, box);
}

/* Advice is checked before it is given, so that none is wasted on a dead or known position. */
static void take_advice(Fess *fess)
{
    for (Advisor advisor = ADVISOR_PACK; advisor < ADVISOR_COUNT; advisor++) {
        for (int tries = 0; tries < ADVICE_TRIES && tree_can_grow(fess->tree); tries++) {
            RankedMove *pick = advisor_pick(advisor, fess->candidates.items, fess->candidate_count,
                                            fess->space.budget);
            if (!pick || pick->advised)
                break;
            pick->advised = tree_try(fess->tree, pick->move);
            pick->rejected = !pick->advised;
        }
    }
}

/* What a move adds to the weight of every position after it. */
static int path_cost(Untried move)
{
    return move.advised ? 0 : UNADVISED_COST + REMOTE_COST * move.remoteness;
}

static int move_cost(Untried move)
{
    static const int staleness[] = {[NEW_CELL] = 0, [NEW_PAIR] = 64, [NOTHING_NEW] = 256};
    return path_cost(move) + staleness[move.novelty];
}

static int position_cost(Features features)
{
    return REGION_COST * features.regions + DISTANCE_COST * features.distance +
           HINDRANCE_COST * (features.doorways + features.blockers + features.stranded) -
           PACKING_GAIN * features.packed;
}

/* Moves only ever grow stale. Returns whether this one has. */
static inline bool age(Untried *move, const FeatureCell *cell, const Word *boxes)
{
    if (move->advised || move->novelty == NOTHING_NEW)
        return false;
    NoveltyLevel before = move->novelty;
    move->novelty = novelty_of(&cell->novelty, boxes, move->from, move->to) & 3U;
    return move->novelty != before;
}

static uint64_t move_order(Untried move)
{
    return (uint64_t)move_cost(move) << RANK_BITS | (uint64_t)move.rank;
}

/* Brings the node's best untried move to the end of its list, and queues the node under it. */
static void offer(Fess *fess, int index)
{
    const Branch *branch = branch_of(fess, index);
    if (!branch->count)
        return;
    const Node *node = node_store_node(&fess->tree->store, index);
    FeatureCell *cell = &fess->space.all.items[branch->cell];
    Untried *last = best_untried(fess, branch), *best = last;
    uint64_t least = UINT64_MAX;
    for (Untried *move = last + 1 - branch->count; move <= last; move++) {
        if (!budget_spend_round(fess->space.budget, (size_t)(last - move)))
            return;
        if (move_order(*move) >= least)
            continue;
        age(move, cell, node->boxes);
        if (move_order(*move) < least)
            best = move;
        least = move_order(*best);
    }
    Untried chosen = *best;
    *best = *last;
    *last = chosen;

    Features after = candidate_features(branch->features, chosen.rank);
    int64_t cost = node->cost / PATH_DISCOUNT + move_cost(chosen) + position_cost(after);
    uint64_t key = (uint64_t)(cost + INT32_MAX) << 32 | (uint32_t)MAX(after.distance, 0);
    if (!queue_push(&cell->queue, fess->space.budget, key, index))
        fess->tree->state = TREE_FULL;
}

/* The logarithm of how far a box is from where the last move began: work goes best in one place. */
static unsigned remoteness(const Maze *maze, const Node *node, int box)
{
    int last = node->parent == NO_NODE ? box : (int)node->move.from;
    int apart = nearby_distance(maze, box, &last, 1);
    unsigned doublings = 0;
    while ((apart + 1) * (apart + 1) >> (doublings + 1) && doublings < 7)
        doublings++;
    return doublings;
}

static void keep_candidates(Fess *fess, const Node *node, Branch *branch)
{
    Untried *kept = (Untried *)fess->untried.items + branch->first;
    const RankedMove *candidates = fess->candidates.items;
    int box = SOK_NO_CELL;
    unsigned remote = 0;
    for (int i = 0; i < fess->candidate_count; i++) {
        if (!budget_spend_round(fess->space.budget, (size_t)i))
            break;
        RankedMove candidate = candidates[i];
        BoxMove move = candidate.move;
        if (move.from != box) {
            box = move.from;
            remote = remoteness(fess->space.maze, node, box);
        }
        if (!candidate.rejected)
            kept[branch->count++] = (Untried){.rank = candidate.rank & ((1U << RANK_BITS) - 1),
                                              .from = move.from,
                                              .to = move.to,
                                              .direction = move.direction,
                                              .advised = candidate.advised,
                                              .novelty = NEW_CELL,
                                              .remoteness = remote & 7U};
    }
    fess->untried_count += (size_t)branch->count;
}

static void keep_to_nearby(Fess *fess, const Node *node, int packed)
{
    if (!fess->nearby || node->parent == NO_NODE ||
        packed > branch_of(fess, node->parent)->most_packed)
        return;
    const int ends[] = {node->move.from, node->move.to};
    nearby_keep(fess->space.maze, fess->tree->movable, ends, COUNT_OF(ends), fess->nearby);
}

static void expand(Fess *fess, int index, int64_t weight)
{
    Tree *tree = fess->tree;
    Budget *budget = tree->context->budget;
    tree_load(tree, index);
    budget_spend(budget, tree->context->maze->size);
    Connectivity *connectivity = &tree->context->macro->connectivity;
    connectivity_survey(connectivity, tree->boxes);
    Features features = features_of(&fess->evaluator, tree->boxes, connectivity->regions);
    Node *node = node_store_node(&tree->store, index);
    node->cost = weight;
    keep_to_nearby(fess, node, features.packed);
    fess->candidate_count = 0;
    EACH_BIT (box, tree->movable, tree->store.words) {
        if ((size_t)fess->candidate_count * sizeof(RankedMove) >= budget->bytes_left / 4)
            tree->state = TREE_FULL;
        if (!tree_can_grow(tree))
            return;
        list_moves_of(fess, box);
    }
    take_advice(fess);
    if (!tree_can_grow(tree))
        return;

    int packed_before = node->parent == NO_NODE ? 0 : branch_of(fess, node->parent)->most_packed;
    Branch branch = {.first = fess->untried_count,
                     .cell = feature_space_find(&fess->space, features),
                     .features = features,
                     .patterns_seen = tree_patterns(tree)->count,
                     .most_packed = MAX(packed_before, features.packed)};
    size_t most = fess->untried_count + (size_t)fess->candidate_count;
    if (branch.cell == NO_FEATURE_CELL ||
        !budget_reserve(budget, &fess->branches, ((size_t)index + 1) * sizeof(Branch)) ||
        !budget_reserve(budget, &fess->untried, (most + 1) * sizeof(Untried))) {
        tree->state = TREE_FULL;
        return;
    }
    keep_candidates(fess, node, &branch);
    *branch_of(fess, index) = branch;
    offer(fess, index);
}

/* By what has been learnt since the position was reached, or by a closer look at it. */
static bool turns_out_dead(Fess *fess, int index)
{
    Tree *tree = fess->tree;
    Branch *branch = branch_of(fess, index);
    if (tree_holds_pattern(tree, index, branch->patterns_seen))
        return true;
    branch->patterns_seen = tree_patterns(tree)->count;
    if (branch->examined)
        return false;
    branch->examined = true;
    return tree_proves_dead(tree, index, &fess->proofs, fess->steps);
}

/* Returns whether the cell's best move led to a new position. */
static bool play_best(Fess *fess, FeatureCell *cell)
{
    Tree *tree = fess->tree;
    int parent = queue_pop(&cell->queue).node;
    if (turns_out_dead(fess, parent))
        return false;
    Branch *branch = branch_of(fess, parent);
    tree_load_boxes(tree, parent);
    bool aged = age(best_untried(fess, branch), cell, tree->boxes);
    Untried untried = *best_untried(fess, branch);
    branch->count -= !aged;
    offer(fess, parent);
    BoxMove move = move_of(untried.from, untried.to, untried.direction);
    if (aged || !tree_try(tree, move))
        return false;
    novelty_note(&cell->novelty, tree->child, move.from, move.to);
    int child = tree_add_child(tree, parent, move);
    if (tree_can_grow(tree))
        expand(fess, child, node_store_node(&tree->store, parent)->cost + path_cost(untried));
    return true;
}

void fess_take_turn(Fess *fess)
{
    int64_t before = fess->space.budget->steps;
    int turn = feature_space_next(&fess->space);
    if (turn == NO_FEATURE_CELL)
        fess->tree->state = fess->nearby ? TREE_SPENT : TREE_EXHAUSTED;
    while (tree_can_grow(fess->tree) && fess->space.all.items[turn].queue.count) {
        if (play_best(fess, &fess->space.all.items[turn]))
            break;
        budget_step(fess->space.budget, fess->space.maze->size / 4);
    }
    fess->steps += fess->space.budget->steps - before;
}

int fess_best(const Fess *fess, int first)
{
    const Tree *tree = fess->tree;
    int best = 0, most = INT32_MIN;
    for (int i = first; i < tree->store.count; i++) {
        if (!budget_spend(tree->context->budget, 1))
            return 0;
        const Branch *branch = branch_of(fess, i);
        int promise =
            2 * (branch->features.packed - branch->features.regions) - branch->features.stranded;
        if (promise > most && !tree_holds_pattern(tree, i, branch->patterns_seen)) {
            most = promise;
            best = i;
        }
    }
    return best;
}

Fess *fess_new(Tree *tree, int nearby)
{
    SearchContext *context = tree->context;
    Fess *fess = NEW(Fess);
    *fess = (Fess){.tree = tree,
                   .nearby = nearby,
                   .evaluator = evaluator_new(context->macro, context->budget),
                   .space = {context->maze, context->budget},
                   .proofs.percent = PROOF_SHARE};
    if (tree->store.count && tree_can_grow(tree))
        expand(fess, 0, 0);
    return fess;
}

void fess_free(Fess *fess)
{
    if (!fess)
        return;
    budget_release(fess->space.budget, &fess->branches);
    budget_release(fess->space.budget, &fess->untried);
    budget_release(fess->space.budget, &fess->candidates);
    feature_space_free(&fess->space);
    evaluator_free(&fess->evaluator, fess->space.budget);
    free(fess);
}
