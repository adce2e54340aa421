/* Sets of boxes known to be dead wherever the others stand, each with the floor that the player
 * must be on for that to hold. */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

typedef struct {
    const Maze *maze;
    Budget *budget;
    MemoryBlock sets; /* two for each pattern: its boxes, then the player's floor */
    Ints *by_cell;    /* per cell: the patterns with a box there */
    int count;
} Patterns;

Patterns patterns_new(const Maze *maze, Budget *budget);
void patterns_free(Patterns *patterns);
void patterns_add(Patterns *patterns, const Word *boxes, const Word *reach);

void patterns_add_all(Patterns *patterns, const Patterns *others, int first);
Word *patterns_at(const Patterns *patterns, int index); /* its boxes, then its floor */

/* A move can only complete a pattern that has a box where it ends. */
bool patterns_match_at(const Patterns *patterns, const Word *boxes, int player, int moved);
bool patterns_match_since(const Patterns *patterns, const Word *boxes, int player, int first);
