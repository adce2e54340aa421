/* Every line that has been played in a level, as a tree of pushes. A node is a push with the walk
 * that led to it, so two lines part only where their pushes differ.
 *
 *     root ─ R ─ uR ─ dlU      line 0
 *             └─ ddL ─ L       line 1
 *
 * A move is kept as its letter, with JOINED set if it belongs to the gesture of the move before. */
#pragma once

#include "base/text.h"

enum { JOINED = 0x80, ROOT = 0, NO_NODE = -1 };

typedef struct {
    int parent, child, sibling; /* the first child is the one that was last played */
    int start, length;          /* of its moves, in the pool */
    int push;                   /* the player's cell and his direction, which tell it apart */
    int line;                   /* that ends here, if it has no child */
    uint64_t boxes;             /* a hash of where they stand after it */
} TreeNode;

typedef struct {
    int leaf;  /* NO_NODE once it is deleted */
    Text tail; /* the walk after its last push */
    int revision;
} TreeLine;

typedef struct {
    ARRAY(TreeNode) nodes;
    ARRAY(TreeLine) lines;
    Text pool;
} LineTree;

LineTree line_tree_new(uint64_t boxes); /* with one empty line */
void line_tree_free(LineTree *tree);

/* The node after `parent` for a push, which becomes its first child. A new one carries on the line
 * that ended at parent, or else begins one. An old one keeps the shorter of the two walks. */
int line_tree_push(LineTree *tree, int parent, int push, uint64_t boxes, Slice moves);
void line_tree_set_tail(LineTree *tree, int line, int kept, char move);

void line_tree_prefer(LineTree *tree, int node);      /* so that first children lead to it */
void line_tree_delete_line(LineTree *tree, int line); /* not the only one */

void line_tree_add_moves_of(const LineTree *tree, int node, Text *moves);
Text line_tree_moves_to(const LineTree *tree, int node); /* from the root */
bool line_tree_holds(const LineTree *tree, int node);    /* it has not been deleted */

static inline char move_without_mark(char move)
{
    return (char)(move & ~JOINED);
}
