/* A priority queue of nodes, least key first. A zeroed one is empty. */
#pragma once

#include "solver/board/budget.h"

typedef struct {
    uint64_t key;
    int node;
} QueueEntry;

typedef struct {
    MemoryBlock block; /* a binary heap */
    int count;
} Queue;

/* False if memory has run out, here or where the node was to be stored (NO_NODE). */
bool queue_push(Queue *queue, Budget *budget, uint64_t key, int node);
QueueEntry queue_pop(Queue *queue);

static inline QueueEntry queue_first(const Queue *queue)
{
    return *(const QueueEntry *)queue->block.items;
}
