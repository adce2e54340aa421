/* The positions that one search has reached, going one way, and how it reaches more. Every search
 * has the same round: load a position, list its moves, try one, and add the child if it is new and
 * not dead. They differ only in which move they try next. A solution is found where two trees meet:
 *
 *     start --pushes--> position <--pulls-- all boxes on goals
 */
#pragma once

#include "solver/board/node_store.h"
#include "solver/deadlock/detector.h"
#include "solver/deadlock/freeze.h"
#include "solver/guide/seen_tiles.h"
#include "solver/search/clues.h"

typedef enum {
    TREE_GROWING,
    TREE_MET,
    TREE_EXHAUSTED, /* every move has been tried, so there is no solution */
    TREE_SPENT,     /* its search has no more to try, which proves nothing */
    TREE_FULL,
} TreeState;

typedef struct Tree Tree;

/* What the searches of one thread have in common. */
typedef struct {
    const Maze *maze;
    Budget *budget;
    Macro *macro;
    Detector detector;
    SeenTiles *seen_tiles; /* of every tree's positions, once a search has needed them */
    ARRAY(Tree *) trees;   /* one ends on reaching a position of another that goes the other way */
    Word *met[2];          /* by Way: a bit for the hash of each position that a tree has had */
    Clues *clues;          /* may be NULL */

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

SearchContext search_context_new(const Maze *maze, Budget *budget);
void search_context_free(SearchContext *context); /* all but the solution */

Tree *tree_new(SearchContext *context, Way way);
void tree_free(Tree *tree);

void tree_add_roots(Tree *tree); /* adds the roots; backward there is one for each region */
void tree_add_winnable_roots(Tree *tree); /* backward: those of the clues that could be reached */
void tree_load(Tree *tree, int index);
void tree_load_boxes(Tree *tree, int index); /* enough for trying a move */

/* Has the context's macro list the moves of a box of the loaded position. It makes room for them in
 * the search's block, which holds `count` moves already. False if there are none, or no room. */
bool tree_explore(Tree *tree, int box, MemoryBlock *moves, int count, size_t move_bytes);

/* With that box lifted from `boxes`: whether it would be stuck off a goal on this cell. */
static inline bool tree_would_freeze(const Tree *tree, int cell)
{
    const SearchContext *context = tree->context;
    return tree->way == FORWARD &&
           freeze_is_deadlock_at(context->maze, tree->boxes, context->detector.walls, cell);
}

/* Each makes the child of the loaded position. The first returns its player's region, and the
 * second is false if it is known or dead. */
int tree_make_child(Tree *tree, BoxMove move);
bool tree_try(Tree *tree, BoxMove move);
int tree_add_child(Tree *tree, int parent, BoxMove move);

/* The slow proofs get only a share of a search's steps. */
typedef struct {
    int percent;
    int64_t spent;
} ProofShare;

/* A slow look at a node, if the share allows it after a search of so many steps. */
bool tree_proves_dead(Tree *tree, int index, ProofShare *share, int64_t steps);

static inline const Patterns *tree_patterns(const Tree *tree)
{
    return &tree->context->detector.patterns[tree->way];
}

/* Whether a node is dead by a pattern from `first` on: one that was proved after it was reached. */
bool tree_holds_pattern(const Tree *tree, int index, int first);

static inline bool tree_can_grow(const Tree *tree)
{
    return tree->state == TREE_GROWING && !tree->context->budget->expired;
}
