/* Between what is known of a level and the leads for one search of it. */
#pragma once

#include "solver/knowledge.h"
#include "solver/search/leads.h"

/* The letters led to the maze's start, and tell which boxes were pushed last. */
Leads gather_leads(const Maze *maze, const Knowledge *knowledge, const char *letters,
                   Budget *budget);

/* Keeps the small patterns from `first` on, and frees the leads. */
void gather_findings(Leads *leads, int first, Knowledge *knowledge);
