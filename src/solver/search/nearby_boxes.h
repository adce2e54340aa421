/* On a crowded board a move is followed up where it was made, by the few boxes nearest to it. To
 * list the moves of all would take most of the time, and lead to every order of far-flung moves. */
#pragma once

#include "solver/board/maze.h"

enum { NEARBY_FARTHEST = 15 };

/* In cells along and across, to the nearest of these; at most NEARBY_FARTHEST. */
int nearby_distance(const Maze *maze, int box, const int *cells, int count);

/* Keeps the `wanted` boxes that are nearest to any of the cells, and those that tie with them. */
void nearby_keep(const Maze *maze, Word *boxes, const int *cells, int count, int wanted);
