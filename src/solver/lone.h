/* Where a box could go if it were alone on a floor. The player counts: he must be able to walk
 * round to the side that he pushes from, so a box has a place for each side of each cell. */
#pragma once

#include "solver/maze.h"

typedef struct {
    const Maze *maze;
    uint8_t *joined; /* per place: the sides that the player can walk to from it; 0 if it is none */
    int *steps;      /* per place */
    Ints queue;
} Lone;

Lone lone_new(const Maze *maze, const Word *floor);
void lone_free(Lone *lone);

/* Fills distance with the pushes or pulls from each cell's best side to the nearest target. */
void lone_spread(Lone *lone, Way way, const Word *targets, int *distance);
void lone_spread_to(Lone *lone, Way way, int target, int *distance);

static inline int lone_place(int cell, SokDirection side)
{
    return cell * SOK_DIRECTION_COUNT + (int)side;
}

/* The place from which one push or pull leads to this one. It may be none. */
static inline int lone_before(const Lone *lone, Way way, int place)
{
    return place + (way == FORWARD ? SOK_DIRECTION_COUNT : -SOK_DIRECTION_COUNT) *
                       lone->maze->offsets[place % SOK_DIRECTION_COUNT];
}
