/* Corrals: floor that boxes seal off from the player, as x here. The boxes round it are its fence.
 *
 *     #######
 *     #.x$ @#
 *     #######
 *
 * They give two things: a proof, when one can never be opened; and fewer moves to try, when one
 * must be opened before anything else can help. */
#pragma once

#include "solver/board/node_store.h"

typedef struct Corrals Corrals;

Corrals *corrals_new(const Maze *maze, Budget *budget);
void corrals_free(Corrals *corrals);

/* Whether a corral beside the box that has just moved can be proved never to open. */
bool corrals_find_deadlock(Corrals *corrals, const Word *boxes, const Word *reach, int moved);

/* The boxes worth moving. They are the fence of the PI-corral with the fewest pushes, or all
 * of them if there is none. Only these goals need be filled. */
void corrals_restrict(Corrals *corrals, const Word *boxes, const Word *reach, const Word *goals,
                      Word *movable);
