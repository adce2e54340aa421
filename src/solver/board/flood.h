/* Flood fills on sets of cells, many cells at a step. All give the same result. */
#pragma once

#include "solver/board/maze.h"

/* These add to `reach`, and visit only the words beside one that grew, so a small gain is cheap.
 * The first is for boards of up to 64 words, whose rows are shorter than one. */
void flood_by_words(const Maze *maze, const Word *boxes, int cell, Word *reach);
void flood_by_frontier(const Maze *maze, const Word *boxes, int cell, Word *reach);
Flood *flood_portable(const Maze *maze);

/* For an empty `reach`: the whole board at once in AVX-512 registers, where the processor
 * has them and the board fits. */
Flood *flood_fastest(const Maze *maze);
