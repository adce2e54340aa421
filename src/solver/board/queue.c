#include "solver/board/queue.h"

/* Among equal keys the newest comes first, which follows one line before it opens another. */
static bool precedes(QueueEntry a, QueueEntry b)
{
    return a.key != b.key ? a.key < b.key : a.node > b.node;
}

bool queue_push(Queue *queue, Budget *budget, uint64_t key, int node)
{
    if (node < 0 ||
        !budget_reserve(budget, &queue->block, ((size_t)queue->count + 1) * sizeof(QueueEntry)))
        return false;
    QueueEntry *heap = queue->block.items, added = {.key = key, .node = node};
    int at = queue->count++;
    for (; at && precedes(added, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
    return true;
}

QueueEntry queue_pop(Queue *queue)
{
    queue->count--;
    QueueEntry *heap = queue->block.items, first = heap[0], last = heap[queue->count];
    int at = 0;
    for (int child = 1; child < queue->count; child = 2 * at + 1) {
        child += child + 1 < queue->count && precedes(heap[child + 1], heap[child]);
        if (!precedes(heap[child], last))
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return first;
}
