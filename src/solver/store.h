/* The positions that a search has met, each once, with how it got there. */
#pragma once

#include "solver/budget.h"
#include "solver/maze.h"

enum { NO_NODE = -1 };

/* One box taken from one cell to another, ending with a step in `direction`. */
typedef struct {
    unsigned from : 17, direction : 2;
    unsigned to : 17;
} Move;

typedef struct {
    uint64_t hash; /* of the boxes */
    int player, parent;
    Move move;
    int64_t cost;
    Word boxes[];
} Node;

typedef struct {
    Budget *budget;
    size_t node_bytes;
    int words, count;
    Block nodes, slots;
} Store;

Store store_new(const Maze *maze, Budget *budget);
void store_free(Store *store);
void store_clear(Store *store);
int store_find(const Store *store, const Word *boxes, uint64_t hash, int player); /* or NO_NODE */

/* NO_NODE if memory or time has run out. Adding moves the nodes, so `boxes` must not lie in one. */
int store_add(Store *store, const Word *boxes, uint64_t hash, int player, int parent, Move move);

static inline uint64_t hash_with_player(uint64_t boxes_hash, int player)
{
    return boxes_hash + (uint64_t)player * 0x9E3779B97F4A7C15U;
}

static inline Node *store_node(const Store *store, int index)
{
    return (Node *)((char *)store->nodes.items + (size_t)index * store->node_bytes);
}

static inline Move move_of(int from, int to, SokDirection direction)
{
    return (Move){(unsigned)from & 0x1FFFFU, direction & 3U, (unsigned)to & 0x1FFFFU};
}

/* A priority queue of nodes, least key first. */
typedef struct {
    uint64_t key;
    int node;
} Waiting;
typedef struct {
    Block block;
    int count;
} Queue;

bool queue_push(Queue *queue, Budget *budget, uint64_t key, int node);
Waiting queue_pop(Queue *queue);
