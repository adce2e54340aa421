#include "solver/trail.h"

Trail trail_to(const Maze *maze, const Store *store, int node, const Word *packed)
{
    int words = maze->words, depth = 0;
    const Node *end = store_node(store, node);
    Trail trail = {.settled = maze_new_sets(maze, 1), .player = end->player};
    for (const Node *at = end; at->parent != NO_NODE; at = store_node(store, at->parent), depth++)
        if (bits_has(packed, at->move.to) && bits_has(end->boxes, at->move.to))
            bits_add(trail.settled, at->move.to);

    trail.stages.count = (depth + 1) * words;
    ARRAY_RESERVE(&trail.stages, trail.stages.count);
    Word *gone = alloc_copy(trail.settled, (size_t)words * sizeof(Word));
    for (; node != NO_NODE; node = store_node(store, node)->parent, depth--) {
        const Node *at = store_node(store, node);
        for (int i = 0; i < words; i++) {
            trail.stages.items[depth * words + i] = at->boxes[i] & ~gone[i];
            gone[i] &= ~bits_only(at->move.to, i);
        }
    }
    free(gone);
    return trail;
}

void trail_free(Trail *trail)
{
    ARRAY_FREE(&trail->stages);
    free(trail->settled);
    *trail = (Trail){0};
}
