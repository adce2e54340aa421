/* One search, in one direction, that can be run a slice at a time. */
#pragma once

#include "base/random.h"
#include "solver/fess.h"

typedef enum {
    SEARCH_STEADY,   /* keeps to its taste */
    SEARCH_FOLLOWER, /* takes its plan from the search before it, and waits until there is one */
    SEARCH_RESTLESS, /* starts again and again, each time with a taste drawn by lot */
    SEARCH_PLAIN,    /* single pushes, breadth first: best on small dense levels */
} SearchKind;

typedef struct {
    Way way;
    SearchKind kind;
    int share; /* of the time */
    Taste taste;
} Style;

typedef struct {
    Style style;
    Tree *tree;
    Fess *fess;
    int expanded; /* by a plain search */
    Trail trail;
    int64_t steps, due; /* taken so far; and when it next offers a trail, or starts again */
    bool planted;
} Search;

Search search_new(Team *team, Style style);
void search_free(Search *search);
void search_lead(Search *leader, Search *follower); /* starts the follower afresh when it is time */
void search_stir(Search *restless, Random *random); /* likewise */
TreeState search_run(Search *search, int64_t steps);
