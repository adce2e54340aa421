/* The fewest pushes that give each box a target of its own, if each had the board to itself. It is
 * kept up to date from one position to the next, and says at once what any move would make of it.
 * Where boxes and targets are mingled, the nearest target says nothing: each of these is one push
 * from it, but filling it from the right leaves three pushes to go, and from the left one.
 *
 *     #########
 *     # $.$.  #
 *     #   @   #
 *     #########
 */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

typedef struct Assignment Assignment;

/* NULL if the level is too large, or time or memory runs out. `rough` asks for the distances of
 * push_distance_rough(), and takes no steps for them. */
Assignment *assignment_new(const Maze *maze, bool rough, Budget *budget);
void assignment_free(Assignment *assignment);

int assignment_of(Assignment *assignment, const Word *boxes);

/* Lift one box of that position, then ask about putting it down. */
void assignment_lift(Assignment *assignment, int box);
int assignment_after(const Assignment *assignment, int to);

/* Fills a toll for each cell, and returns a base. In any position the base and the boxes' tolls add
 * up to no more than its best assignment, and in the last one given to exactly that. */
int assignment_tolls(const Assignment *assignment, int *toll);
