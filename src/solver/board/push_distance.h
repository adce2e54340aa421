/* Where a box could go if it were alone on a floor, and in how many pushes. The player counts: he
 * must be able to walk round to the side that he pushes from, so a box has a place for each side of
 * each cell. This box can be pushed to c, and a box on c can be pushed up to the goal; but this one
 * never gets there, since it would shut the player off from the cell below c:
 *
 *     #######
 *     #.#####
 *     # #####
 *     #c  $@#
 *     # #####
 *     #######
 */
#pragma once

#include "solver/board/maze.h"

typedef struct {
    const Maze *maze;
    uint8_t *joined; /* per place: the sides that the player can walk to from it; 0 if it is none */
    int *steps;      /* per place */
    Ints queue;
} PushDistance;

PushDistance push_distance_new(const Maze *maze, const Word *floor);
void push_distance_free(PushDistance *pushes);

/* Fills distance with the pushes or pulls from each cell's best side to the nearest target. */
void push_distance_spread(PushDistance *pushes, Way way, const Word *targets, int *distance);
void push_distance_spread_to(PushDistance *pushes, Way way, int target, int *distance);

/* Pushes to the nearest goal, for a player who may stand anywhere. That is looser, but one push
 * never lowers it by more than one, as A* requires. */
void push_distance_rough(const Maze *maze, const Word *goals, int *distance);

static inline int place_of(int cell, SokDirection side)
{
    return cell * SOK_DIRECTION_COUNT + (int)side;
}

/* The place from which one push or pull leads to this one. It may be none. */
static inline int place_before(const PushDistance *pushes, Way way, int place)
{
    return place + (way == FORWARD ? SOK_DIRECTION_COUNT : -SOK_DIRECTION_COUNT) *
                       pushes->maze->offsets[place % SOK_DIRECTION_COUNT];
}
