#include "solver/store.h"

/* A slot keeps part of the hash, so that growing the table need not touch the nodes. */
typedef struct {
    uint32_t tag, node_plus_one;
} Slot;

Store store_new(const Maze *maze, Budget *budget)
{
    return (Store){budget, sizeof(Node) + (size_t)maze->words * sizeof(Word), maze->words};
}

void store_free(Store *store)
{
    budget_release(store->budget, &store->nodes);
    budget_release(store->budget, &store->slots);
    store->count = 0;
}

void store_clear(Store *store)
{
    if (store->count)
        memset(store->slots.items, 0, store->slots.bytes);
    store->count = 0;
}

static uint32_t tag_of(uint64_t hash, int player)
{
    return (uint32_t)(hash_with_player(hash, player) >> 32);
}

int store_find(const Store *store, const Word *boxes, uint64_t hash, int player)
{
    if (!store->count)
        return NO_NODE;
    const Slot *slots = store->slots.items;
    size_t mask = store->slots.bytes / sizeof(Slot) - 1;
    uint32_t tag = tag_of(hash, player);
    for (size_t at = tag & mask; slots[at].node_plus_one; at = (at + 1) & mask) {
        if (slots[at].tag != tag)
            continue;
        const Node *node = store_node(store, (int)slots[at].node_plus_one - 1);
        if (node->player == player &&
            memcmp(node->boxes, boxes, (size_t)store->words * sizeof(Word)) == 0)
            return (int)slots[at].node_plus_one - 1;
    }
    return NO_NODE;
}

static void place(Block *table, Slot slot)
{
    Slot *slots = table->items;
    size_t mask = table->bytes / sizeof(Slot) - 1, at = slot.tag & mask;
    while (slots[at].node_plus_one)
        at = (at + 1) & mask;
    slots[at] = slot;
}

static bool grow_table(Store *store)
{
    Block larger = {0};
    size_t bytes = MAX(store->slots.bytes * 2, 256 * sizeof(Slot));
    if (!budget_allocate_zeroed(store->budget, &larger, bytes))
        return false;
    const Slot *slots = store->slots.items;
    for (size_t i = 0; i < store->slots.bytes / sizeof(Slot); i++) {
        if (!budget_spend_round(store->budget, i)) {
            budget_release(store->budget, &larger);
            return false;
        }
        if (slots[i].node_plus_one)
            place(&larger, slots[i]);
    }
    budget_release(store->budget, &store->slots);
    store->slots = larger;
    return true;
}

int store_add(Store *store, const Word *boxes, uint64_t hash, int player, int parent, Move move)
{
    size_t count = (size_t)store->count + 1;
    if (count * 3 > store->slots.bytes / sizeof(Slot) * 2 && !grow_table(store))
        return NO_NODE;
    if (!budget_reserve(store->budget, &store->nodes, count * store->node_bytes))
        return NO_NODE;
    Node *node = store_node(store, store->count);
    *node = (Node){hash, player, parent, move};
    bits_copy(node->boxes, boxes, store->words);
    place(&store->slots, (Slot){tag_of(hash, player), (uint32_t)count});
    return store->count++;
}

/* Among equal keys the newest comes first, which follows one line before it opens another. */
static bool precedes(Waiting a, Waiting b)
{
    return a.key != b.key ? a.key < b.key : a.node > b.node;
}

bool queue_push(Queue *queue, Budget *budget, uint64_t key, int node)
{
    if (!budget_reserve(budget, &queue->block, ((size_t)queue->count + 1) * sizeof(Waiting)))
        return false;
    Waiting *heap = queue->block.items, added = {key, node};
    int at = queue->count++;
    for (; at && precedes(added, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
    return true;
}

Waiting queue_pop(Queue *queue)
{
    Waiting *heap = queue->block.items, first = heap[0], last = heap[--queue->count];
    int at = 0;
    for (int child; (child = 2 * at + 1) < queue->count; at = child) {
        child += child + 1 < queue->count && precedes(heap[child + 1], heap[child]);
        if (!precedes(heap[child], last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}
