/* Corrals: floor that boxes seal off from the player. */
#pragma once

#include "solver/store.h"

typedef struct Corrals Corrals;

Corrals *corrals_new(const Maze *maze, Budget *budget);
void corrals_free(Corrals *corrals);

/* Whether a corral beside the box that has just moved can be proved never to open. */
bool corrals_are_fatal(Corrals *corrals, const Word *boxes, const Word *reach, int moved);

/* The boxes worth moving. If the player must deal with some corral sooner or later, and can now
 * make all its pushes, each of which leads inward, they are that corral's. Otherwise all. */
void corrals_restrict(Corrals *corrals, const Word *boxes, const Word *reach, Word *movable);
