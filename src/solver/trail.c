#include "solver/trail.h"

Trail trail_to(const Maze *maze, const Store *store, int node, const Word *packed)
{
    int words = maze->words, depth = 0;
    const Node *end = store_node(store, node);
    Trail trail = {.settled = maze_new_sets(maze, 1), .player = end->player};
    for (const Node *at = end; at->parent != NO_NODE; at = store_node(store, at->parent), depth++)
        if (bits_has(packed, at->move.to) && bits_has(end->boxes, at->move.to))
            bits_add(trail.settled, at->move.to);

    trail.stages.count = depth + 1;
    size_t bytes = (size_t)trail.stages.count * (size_t)words * sizeof(Word);
    if (!budget_allocate_zeroed(store->budget, &trail.stages.block, bytes)) {
        trail_free(&trail, store->budget);
        return trail;
    }
    Word *gone = alloc_copy(trail.settled, (size_t)words * sizeof(Word));
    for (; node != NO_NODE; node = store_node(store, node)->parent, depth--) {
        const Node *at = store_node(store, node);
        Word *stage = sets_at(&trail.stages, maze, depth);
        for (int i = 0; i < words; i++) {
            stage[i] = at->boxes[i] & ~gone[i];
            gone[i] &= ~bits_only(at->move.to, i);
        }
    }
    free(gone);
    return trail;
}

void trail_free(Trail *trail, Budget *budget)
{
    budget_release(budget, &trail->stages.block);
    free(trail->settled);
    *trail = (Trail){0};
}
