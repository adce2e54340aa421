/* Macro moves: everywhere that one box can be pushed or pulled while the others stay. It is the
 * idea of core/routes.h on packed sets, with no allocation. */
#pragma once

#include "solver/maze.h"

typedef struct {
    int cell;
    Direction direction; /* of the last step */
    int previous;        /* the arrival before it, or -1 */
    int steps;
} Arrival;

typedef struct {
    const Maze *maze;
    int *order, *low, *block, *parent, *found; /* as in core/blocks.h; -1 orders an obstacle */
    uint8_t *tried, *seen;
    int region_size; /* of the player's floor with the box lifted */
    Arrival *arrivals;
    int count;
} Macro;

Macro *macro_new(const Maze *maze);
void macro_free(Macro *macro);

bool macro_can_start(const Maze *maze, const Word *boxes, const Word *reach, int box, Way way,
                     Direction direction);

/* Lists the arrivals, nearest first. `reach` is the player's floor with the box in place. */
void macro_explore(Macro *macro, const Word *boxes, const Word *reach, int box, Way way,
                   const Word *allowed);

/* Into how many parts a box on this cell cuts the player's floor; 0 if it fills the last of it. */
int macro_parts(const Macro *macro, int cell);

static inline int macro_player(const Maze *maze, Way way, int cell, Direction direction)
{
    return cell + (way == FORWARD ? -1 : 1) * maze->offsets[direction];
}
