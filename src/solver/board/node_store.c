#include "solver/board/node_store.h"

/* A slot keeps part of the hash, so that growing the table need not touch the nodes. */
typedef struct {
    uint32_t tag, node_plus_one;
} NodeSlot;

NodeStore node_store_of_width(int words, Budget *budget)
{
    return (NodeStore){.budget = budget,
                       .node_bytes = sizeof(Node) + (size_t)words * sizeof(Word),
                       .words = words};
}

NodeStore node_store_new(const Maze *maze, Budget *budget)
{
    return node_store_of_width(maze->words, budget);
}

void node_store_free(NodeStore *store)
{
    budget_release(store->budget, &store->nodes);
    budget_release(store->budget, &store->slots);
    store->count = 0;
}

void node_store_clear(NodeStore *store)
{
    if (store->count)
        memset(store->slots.items, 0, store->slots.bytes);
    store->count = 0;
}

static uint32_t tag_of(uint64_t hash, int player)
{
    return (uint32_t)(hash_with_player(hash, player) >> 32);
}

int node_store_find(const NodeStore *store, const Word *boxes, uint64_t hash, int player)
{
    if (!store->count)
        return NO_NODE;
    const NodeSlot *slots = store->slots.items;
    size_t mask = store->slots.bytes / sizeof(NodeSlot) - 1;
    uint32_t tag = tag_of(hash, player);
    for (size_t at = tag & mask; slots[at].node_plus_one; at = (at + 1) & mask) {
        if (slots[at].tag != tag)
            continue;
        const Node *node = node_store_node(store, (int)slots[at].node_plus_one - 1);
        if (node->player == player &&
            memcmp(node->boxes, boxes, (size_t)store->words * sizeof(Word)) == 0)
            return (int)slots[at].node_plus_one - 1;
    }
    return NO_NODE;
}

static void place(MemoryBlock *table, NodeSlot slot)
{
    NodeSlot *slots = table->items;
    size_t mask = table->bytes / sizeof(NodeSlot) - 1, at = slot.tag & mask;
    while (slots[at].node_plus_one)
        at = (at + 1) & mask;
    slots[at] = slot;
}

static bool grow_table(NodeStore *store)
{
    MemoryBlock larger = {0};
    size_t bytes = MAX(store->slots.bytes * 2, 256 * sizeof(NodeSlot));
    if (!budget_allocate_zeroed(store->budget, &larger, bytes))
        return false;
    const NodeSlot *slots = store->slots.items;
    for (size_t i = 0; i < store->slots.bytes / sizeof(NodeSlot); i++) {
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

int node_store_add(NodeStore *store, const Word *boxes, uint64_t hash, int player, int parent,
                   BoxMove move)
{
    size_t count = (size_t)store->count + 1;
    if (count * 3 > store->slots.bytes / sizeof(NodeSlot) * 2 && !grow_table(store))
        return NO_NODE;
    if (!budget_reserve(store->budget, &store->nodes, count * store->node_bytes))
        return NO_NODE;
    Node *node = node_store_node(store, store->count);
    *node = (Node){.hash = hash, .player = player, .parent = parent, .move = move};
    bits_copy(node->boxes, boxes, store->words);
    place(&store->slots, (NodeSlot){.tag = tag_of(hash, player), .node_plus_one = (uint32_t)count});
    return store->count++;
}
