#include "solver/guide/plan_seed.h"

PlanSeed plan_seed_to(const Maze *maze, const NodeStore *store, int node, const Word *packed)
{
    int words = maze->words, depth = 0;
    const Node *end = node_store_node(store, node);
    PlanSeed seed = {.settled = maze_new_sets(maze, 1), .player = end->player};
    for (const Node *at = end; at->parent != NO_NODE;
         at = node_store_node(store, at->parent), depth++)
        if (bits_has(packed, at->move.to) && bits_has(end->boxes, at->move.to))
            bits_add(seed.settled, at->move.to);

    seed.stages.count = depth + 1;
    size_t bytes = (size_t)seed.stages.count * (size_t)words * sizeof(Word);
    if (!budget_allocate_zeroed(store->budget, &seed.stages.block, bytes)) {
        plan_seed_free(&seed, store->budget);
        return seed;
    }
    Word *gone = alloc_copy(seed.settled, (size_t)words * sizeof(Word));
    for (; node != NO_NODE; node = node_store_node(store, node)->parent, depth--) {
        const Node *at = node_store_node(store, node);
        Word *stage = box_sets_at(&seed.stages, maze, depth);
        for (int i = 0; i < words; i++) {
            stage[i] = at->boxes[i] & ~gone[i];
            gone[i] &= ~bits_only(at->move.to, i);
        }
    }
    free(gone);
    return seed;
}

void plan_seed_free(PlanSeed *seed, Budget *budget)
{
    budget_release(budget, &seed->stages.block);
    free(seed->settled);
    *seed = (PlanSeed){0};
}
