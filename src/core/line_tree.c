#include "core/line_tree.h"

LineTree line_tree_new(uint64_t boxes)
{
    LineTree tree = {0};
    ARRAY_PUSH(&tree.nodes,
               (TreeNode){.parent = NO_NODE, .child = NO_NODE, .sibling = NO_NODE, .boxes = boxes});
    ARRAY_PUSH(&tree.lines, (TreeLine){.leaf = ROOT});
    return tree;
}

void line_tree_free(LineTree *tree)
{
    for (int i = 0; i < tree->lines.count; i++)
        text_free(&tree->lines.items[i].tail);
    ARRAY_FREE(&tree->lines);
    ARRAY_FREE(&tree->nodes);
    text_free(&tree->pool);
}

static void unlink_node(LineTree *tree, int node)
{
    TreeNode *nodes = tree->nodes.items;
    int *link = &nodes[nodes[node].parent].child;
    while (*link != node)
        link = &nodes[*link].sibling;
    *link = nodes[node].sibling;
}

static void link_first(LineTree *tree, int node)
{
    TreeNode *nodes = tree->nodes.items, *parent = &nodes[nodes[node].parent];
    nodes[node].sibling = parent->child;
    parent->child = node;
}

static void set_moves(LineTree *tree, int node, Slice moves)
{
    tree->nodes.items[node].start = (int)tree->pool.length;
    tree->nodes.items[node].length = (int)moves.length;
    text_add_bytes(&tree->pool, moves.data, moves.length);
}

static int grow(LineTree *tree, TreeNode node, Slice moves)
{
    const TreeNode *parent = &tree->nodes.items[node.parent];
    bool branches = parent->child != NO_NODE;
    node.line = branches ? tree->lines.count : parent->line;
    if (branches)
        ARRAY_PUSH(&tree->lines, (TreeLine){0});
    int added = tree->nodes.count;
    ARRAY_PUSH(&tree->nodes, node);
    set_moves(tree, added, moves);
    link_first(tree, added);
    TreeLine *line = &tree->lines.items[node.line];
    line->leaf = added;
    line->revision++;
    text_truncate(&line->tail, 0);
    return added;
}

int line_tree_push(LineTree *tree, int parent, int push, uint64_t boxes, Slice moves)
{
    const TreeNode *nodes = tree->nodes.items;
    int node = nodes[parent].child;
    while (node != NO_NODE && nodes[node].push != push)
        node = nodes[node].sibling;
    if (node == NO_NODE)
        return grow(tree,
                    (TreeNode){.parent = parent, .child = NO_NODE, .push = push, .boxes = boxes},
                    moves);
    unlink_node(tree, node);
    link_first(tree, node);
    if ((int)moves.length < nodes[node].length) {
        set_moves(tree, node, moves);
        int leaf = node;
        while (nodes[leaf].child != NO_NODE)
            leaf = nodes[leaf].child;
        tree->lines.items[nodes[leaf].line].revision++;
    }
    return node;
}

void line_tree_set_tail(LineTree *tree, int line, int kept, char move)
{
    text_truncate(&tree->lines.items[line].tail, (size_t)kept);
    text_add_char(&tree->lines.items[line].tail, move);
    tree->lines.items[line].revision++;
}

void line_tree_prefer(LineTree *tree, int node)
{
    const TreeNode *nodes = tree->nodes.items;
    for (; node != ROOT; node = nodes[node].parent) {
        if (nodes[nodes[node].parent].child == node)
            continue;
        unlink_node(tree, node);
        link_first(tree, node);
    }
}

/* Its nodes go, back to the last one that another line shares. */
void line_tree_delete_line(LineTree *tree, int line)
{
    TreeNode *nodes = tree->nodes.items;
    int node = tree->lines.items[line].leaf;
    while (node != ROOT && nodes[node].child == NO_NODE) {
        int parent = nodes[node].parent;
        unlink_node(tree, node);
        nodes[node].parent = NO_NODE;
        node = parent;
    }
    tree->lines.items[line].leaf = NO_NODE;
    tree->lines.items[line].revision++;
}

void line_tree_add_moves_of(const LineTree *tree, int node, Text *moves)
{
    const TreeNode *at = &tree->nodes.items[node];
    text_add_bytes(moves, tree->pool.data + at->start, (size_t)at->length);
}

Text line_tree_moves_to(const LineTree *tree, int node)
{
    const TreeNode *nodes = tree->nodes.items;
    size_t length = 0;
    for (int at = node; at != ROOT; at = nodes[at].parent)
        length += (size_t)nodes[at].length;
    Text moves = {.data = NEW_ARRAY(char, length + 1), .length = length, .capacity = length + 1};
    for (int at = node; at != ROOT; at = nodes[at].parent) {
        length -= (size_t)nodes[at].length;
        memcpy(moves.data + length, tree->pool.data + nodes[at].start, (size_t)nodes[at].length);
    }
    return moves;
}

bool line_tree_holds(const LineTree *tree, int node)
{
    return node == ROOT || tree->nodes.items[node].parent != NO_NODE;
}
