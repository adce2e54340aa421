/* The positions that a search has met, each once, with how it got there. */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

enum { NO_NODE = -1 };

/* One box taken from one cell to another, ending with a step in `direction`. */
typedef struct {
    unsigned from : 17, direction : 2;
    unsigned to : 17;
} BoxMove;

typedef struct {
    uint64_t hash; /* of the boxes */
    int player, parent;
    BoxMove move;
    int64_t cost;
    Word boxes[];
} Node;

typedef struct {
    Budget *budget;
    size_t node_bytes;
    int words, count;
    MemoryBlock nodes, slots;
} NodeStore;

NodeStore node_store_new(const Maze *maze, Budget *budget);
NodeStore node_store_of_width(int words, Budget *budget); /* for positions of more than boxes */
void node_store_free(NodeStore *store);
void node_store_clear(NodeStore *store);
int node_store_find(const NodeStore *store, const Word *boxes, uint64_t hash,
                    int player); /* or NO_NODE */

/* NO_NODE if memory or time has run out. Adding moves the nodes, so `boxes` must not lie in one. */
int node_store_add(NodeStore *store, const Word *boxes, uint64_t hash, int player, int parent,
                   BoxMove move);

/* The same, but also NO_NODE if the position is known. */
static inline int node_store_add_new(NodeStore *store, const Word *boxes, uint64_t hash, int player,
                                     int parent, BoxMove move)
{
    bool is_new = node_store_find(store, boxes, hash, player) == NO_NODE;
    return is_new ? node_store_add(store, boxes, hash, player, parent, move) : NO_NODE;
}

static inline uint64_t hash_with_player(uint64_t boxes_hash, int player)
{
    return boxes_hash + (uint64_t)player * 0x9E3779B97F4A7C15U;
}

static inline Node *node_store_node(const NodeStore *store, int index)
{
    return (Node *)((char *)store->nodes.items + (size_t)index * store->node_bytes);
}

static inline BoxMove move_of(int from, int to, SokDirection direction)
{
    return (BoxMove){.from = (unsigned)from & 0x1FFFFU,
                     .direction = direction & 3U,
                     .to = (unsigned)to & 0x1FFFFU};
}
