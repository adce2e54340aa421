/* Macro moves: everywhere that one box can be pushed or pulled while the others stay. Each is one
 * move of the search, however many pushes it takes, so tunnels and goal rooms need no rule of their
 * own. It is the idea of core/routes.h on packed sets, with no allocation. */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/connectivity.h"

typedef struct {
    int cell;
    SokDirection direction; /* of the last step */
    int previous;           /* the arrival before it, or -1 */
    int steps;
} Arrival;

typedef struct {
    const Maze *maze;
    Connectivity connectivity; /* with the box last explored lifted, if it could move */
    uint8_t *seen;
    Arrival *arrivals;
    int count;
} Macro;

Macro *macro_new(const Maze *maze);
void macro_free(Macro *macro);

/* Lists the arrivals, nearest first. `reach` is the player's floor with the box in place. */
void macro_explore(Macro *macro, const Word *boxes, const Word *reach, int box, Way way,
                   const Word *allowed);

/* The same over live cells, as far as the first arrival on an exit that is at least so many steps
 * away. NULL if there is none. */
const Arrival *macro_find(Macro *macro, const Word *boxes, const Word *reach, int box, Way way,
                          const Word *exits, int steps);

/* Whether the box can be taken to an exit. It takes a step if the box can move at all. */
bool macro_can_exit(Macro *macro, const Word *boxes, const Word *reach, int box, Way way,
                    const Word *exits, Budget *budget);

static inline bool macro_can_start(const Maze *maze, const Word *boxes, const Word *reach, int box,
                                   Way way, SokDirection direction)
{
    int offset = maze->offsets[direction];
    if (way == BACKWARD)
        return bits_has(reach, box + offset) && bits_has(reach, box + 2 * offset);
    return bits_has(reach, box - offset) && maze_is_free(maze, boxes, box + offset);
}

static inline int macro_player(const Maze *maze, Way way, int cell, SokDirection direction)
{
    return cell + (way == FORWARD ? -1 : 1) * maze->offsets[direction];
}
