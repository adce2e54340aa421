/* One search, in one direction, that can be run a slice at a time. Positions with the same features
 * share a cell; the cells take turns, and each plays its untried move of least weight (FESS). */
#pragma once

#include "solver/advisors.h"
#include "solver/judge.h"

typedef struct {
    Way way;
    int plan;     /* which variant, or NO_PLAN */
    bool plain;   /* single pushes, breadth first: best on small dense levels */
    int share;    /* of the time */
    bool spreads; /* a position worse than its parent gets a cell of its own too */
} Style;

enum { NO_PLAN = -1 };

typedef enum { SEARCH_GOING, SEARCH_MET, SEARCH_EXHAUSTED, SEARCH_FULL } SearchState;

typedef struct Search Search;

/* What the searches of one thread have in common. */
typedef struct {
    const Maze *maze;
    Budget *budget;
    Judge judge;
    Macro *macro;
    ARRAY(Search *) searches; /* a search ends on reaching a position of one going the other way */
    Pushes solution;
} Team;

Search *search_new(Team *team, Style style);
void search_free(Search *search);
SearchState search_run(Search *search, int64_t steps);
bool search_has_start(const Search *search); /* whether it holds the starting position */
