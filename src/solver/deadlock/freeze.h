/* Freeze deadlocks: boxes that can never move again, as far as a solution goes. */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

/* Whether the box on cell is frozen, and it or one that holds it is off its goal. `walls` is
 * scratch, and is empty before and after. */
bool freeze_is_deadlock(const Maze *maze, const Word *boxes, Word *walls, int cell);

/* The same for a box that is not there yet. It leaves the boxes as they were. */
static inline bool freeze_is_deadlock_at(const Maze *maze, Word *boxes, Word *walls, int cell)
{
    /* Alone on a live cell it cannot be. */
    if (!maze_is_beside(maze, boxes, cell))
        return false;
    bits_flip(boxes, cell);
    bool fatal = freeze_is_deadlock(maze, boxes, walls, cell);
    bits_flip(boxes, cell);
    return fatal;
}

/* All the boxes that can never be pushed, or going backward, pulled. None if time runs out. */
void freeze_find(const Maze *maze, Way way, const Word *boxes, Word *frozen, Budget *budget);
