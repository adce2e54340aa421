/* The positions that one search has reached, going one way, and how it reaches more. */
#pragma once

#include "solver/board/node_store.h"
#include "solver/deadlock/detector.h"
#include "solver/search/leads.h"

typedef enum { TREE_GROWING, TREE_MET, TREE_EXHAUSTED, TREE_FULL } TreeState;

typedef struct Tree Tree;

/* What the searches of one thread have in common. */
typedef struct {
    const Maze *maze;
    Budget *budget;
    Macro *macro;
    Detector detector;
    Word *blocked_by[2]; /* by Way, once a search has needed them */
    ARRAY(Tree *) trees; /* one ends on reaching a position of another that goes the other way */
    Leads *leads;        /* may be NULL */
    Pushes solution;
} SearchContext;

struct Tree {
    SearchContext *context;
    Way way;
    NodeStore store;
    TreeState state;
    Word *boxes, *reach, *movable; /* of the position last loaded */
    Word *child, *child_reach;     /* of the move last tried */
    uint64_t hash, child_hash;
    bool has_reach;
};

Tree *tree_new(SearchContext *context, Way way);
void tree_free(Tree *tree);

void tree_add_roots(Tree *tree); /* adds the roots; backward there is one for each region */
void tree_add_winnable_roots(Tree *tree); /* backward: those of the leads that could be reached */
void tree_load(Tree *tree, int index);
void tree_load_boxes(Tree *tree, int index); /* enough for trying a move */

/* Makes the child of the loaded position. False if it is known or dead. */
bool tree_try(Tree *tree, Move move);
int tree_add_child(Tree *tree, int parent, Move move);

static inline bool tree_can_grow(const Tree *tree)
{
    return tree->state == TREE_GROWING && !tree->context->budget->expired;
}
