/* Between what is known of a level and the clues for one search of it. */
#pragma once

#include "solver/coach/knowledge.h"
#include "solver/search/clues.h"

/* The letters led to the maze's start, and tell which boxes were pushed last. */
Clues gather_clues(const Maze *maze, const Knowledge *knowledge, const char *letters,
                   Budget *budget);

/* Keeps the small patterns from `first` on, and frees the clues. */
void gather_findings(Clues *clues, int first, Knowledge *knowledge);
