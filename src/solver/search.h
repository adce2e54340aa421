/* One search, in one direction, that can be run a slice at a time. */
#pragma once

#include "solver/fess.h"

typedef struct {
    Way way;
    int share;  /* of the time */
    bool plain; /* single pushes, breadth first: best on small dense levels */
    Taste taste;
    bool follows; /* it takes its plan from the search before it, and waits until there is one */
} Style;

typedef struct {
    Style style;
    Tree *tree;
    Fess *fess;
    int expanded; /* by a plain search */
    Trail trail;
    int64_t steps,
        trail_due; /* the steps that it has taken, and after how many it offers a trail */
    bool planted;
} Search;

Search search_new(Team *team, Style style);
void search_free(Search *search);
void search_lead(Search *leader, Search *follower); /* starts the follower afresh when it is time */
TreeState search_run(Search *search, int64_t steps);
