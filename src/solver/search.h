/* One search, in one direction, that can be run a slice at a time. */
#pragma once

#include "solver/fess.h"

typedef struct {
    Way way;
    int share;  /* of the time */
    bool plain; /* single pushes, breadth first: best on small dense levels */
    Taste taste;
} Style;

typedef struct {
    Style style;
    Tree *tree;
    Fess *fess;
    int expanded; /* by a plain search */
    bool planted;
} Search;

Search search_new(Team *team, Style style);
void search_free(Search *search);
TreeState search_run(Search *search, int64_t steps);
