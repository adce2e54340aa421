/* One search, in one direction, that can be run a slice at a time. */
#pragma once

#include "solver/deadlock/losing_groups.h"
#include "solver/search/rejoin.h"
#include "solver/search/strategy.h"

/* One run of it, from a start to a restart. */
typedef struct {
    Tree *tree;
    Fess *fess;
    Rejoin *rejoin;
    NoveltySearch *novelty;
    FewBoxes *few;
    LosingGroups *groups;
    int expanded; /* by a breadth-first search */
    bool has_begun;
    int64_t steps;

    NodeStore line; /* from its leader's best position back to its root */

    /* For its followers. */
    int best;
    int seen;         /* the nodes that it had at its last look */
    int64_t best_due; /* when it next looks for a better one */
} SearchRun;

/* It may not be moved once it has begun. */
typedef struct {
    SearchContext *context;
    Strategy strategy;
    SearchRun run;
    int run_length;    /* if it restarts */
    int news;          /* counts the best lines that it has had */
    int followed;      /* its leader's count, as last seen */
    int64_t overdrawn; /* steps that it must sit out */
    bool retired;      /* it will never run again */
} Searcher;

Searcher search_new(SearchContext *context, Strategy strategy);
void search_close(Searcher *search);

/* Each starts the search afresh when it is time to. */
void search_follow(Searcher *search, Searcher *leader);
void search_restart(Searcher *search, Random *random);

/* Gives back the search's memory for good if it says TREE_FULL. */
TreeState search_run(Searcher *search, int64_t steps);
