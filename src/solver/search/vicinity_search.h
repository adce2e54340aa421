/* A shortest path among the positions near a solution, which differ from one on it by a box or two
 * moved a few cells. */
#pragma once

#include "solver/search/stretch.h"

enum { VICINITY_WIDTHS = 7 };

typedef struct VicinitySearch VicinitySearch;

VicinitySearch *vicinity_search_new(Stretch *stretch, Budget *budget); /* borrows both */
void vicinity_search_free(VicinitySearch *search);

/* Searches once, in a vicinity that grows with width. False if that width has no more to give. */
bool vicinity_search_improve(VicinitySearch *search, int width);
