#include "solver/deadlock/freeze.h"

/* The test is exponential in a large clump, so it gives up, which only ever says "not frozen". */
enum { MOST_VISITS = 40 };

typedef struct {
    const Maze *maze;
    const Word *boxes;
    Word *walls;
    int visits;
} Probe;
typedef enum { LOOSE, FROZEN, FROZEN_OFF_GOAL } Hold;

static Hold hold_of(Probe *probe, int cell);

static Hold hold_along(Probe *probe, int cell, int offset)
{
    const Maze *maze = probe->maze;
    int a = cell - offset, b = cell + offset;
    if (!bits_has(maze->floor, a) || !bits_has(maze->floor, b) || bits_has(probe->walls, a) ||
        bits_has(probe->walls, b))
        return FROZEN;
    if (!bits_has(maze->live[FORWARD], a) && !bits_has(maze->live[FORWARD], b))
        return FROZEN;
    Hold hold = bits_has(probe->boxes, a) ? hold_of(probe, a) : LOOSE;
    return hold == LOOSE && bits_has(probe->boxes, b) ? hold_of(probe, b) : hold;
}

/* A box is frozen if it can move along neither axis. It is held on an axis by a wall on either
 * side, by dead cells on both, or by a frozen box. While its neighbours are asked, the box itself
 * counts as a wall, since it could not make way before they did. Here the wall holds both boxes up
 * and down, and each holds the other across:
 *
 *     ########
 *     #. $$ .#
 *     #  @   #
 *     ########
 */
static Hold hold_of(Probe *probe, int cell)
{
    probe->visits++;
    if (probe->visits > MOST_VISITS)
        return LOOSE;
    bits_flip(probe->walls, cell);
    Hold across = hold_along(probe, cell, 1),
         down = across ? hold_along(probe, cell, probe->maze->stride) : LOOSE;
    bits_flip(probe->walls, cell);
    if (down == LOOSE)
        return LOOSE;
    return bits_has(probe->maze->targets[FORWARD], cell) ? MAX(across, down) : FROZEN_OFF_GOAL;
}

bool freeze_is_deadlock(const Maze *maze, const Word *boxes, Word *walls, int cell)
{
    return hold_of(&(Probe){.maze = maze, .boxes = boxes, .walls = walls, .visits = 0}, cell) ==
           FROZEN_OFF_GOAL;
}

static bool can_move(const Maze *maze, Way way, const Word *fixed, int cell)
{
    SOK_EACH_DIRECTION (direction) {
        int offset = maze->offsets[direction], to = cell + offset,
            stand = way == FORWARD ? cell - offset : to + offset;
        if (bits_has(maze->live[way], to) && !bits_has(fixed, to) && bits_has(maze->floor, stand) &&
            !bits_has(fixed, stand))
            return true;
    }
    return false;
}

/* Begins with every box held, and lets go of each that could move with the held ones as walls.
 * Those that are left at the end hold each other. */
void freeze_find(const Maze *maze, Way way, const Word *boxes, Word *frozen, Budget *budget)
{
    bits_copy(frozen, boxes, maze->words);
    for (bool thawed = true; thawed;) {
        if (!budget_spend(budget, maze->boxes + maze->words)) {
            bits_clear(frozen, maze->words);
            return;
        }
        thawed = false;
        EACH_BIT (cell, frozen, maze->words) {
            if (!can_move(maze, way, frozen, cell))
                continue;
            bits_flip(frozen, cell);
            thawed = true;
        }
    }
}
