/* Flood fills on sets of cells, many cells at a step. All give the same result. */
#pragma once

#include "solver/board/maze.h"

void flood_by_words(const Maze *maze, const Word *boxes, int player, Word *reach);
void flood_by_frontier(const Maze *maze, const Word *boxes, int player, Word *reach);

/* The whole board in one AVX-512 register, where the processor has them and the board fits;
 * otherwise one of those above, by the size of the board. */
Flood *flood_fastest(const Maze *maze);
