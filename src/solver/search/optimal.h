/* A* over single pushes, with only those prunings that cannot lose the best solution. It always
 * goes on from the position whose cost so far, plus a lower bound on the rest, is least; so the
 * first win that it takes from its queue is an optimum. Kept inside a vicinity, it shortens
 * solutions too. */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

typedef enum {
    BY_PUSHES,
    BY_MOVES, /* then pushes */
    BY_PUSHES_THEN_MOVES,
    BY_BOX_LINES, /* then moves, then pushes */
} Measure;

typedef struct {
    int moves, pushes, box_lines;
} Length;

/* A set of box arrangements, by hash, that errs only toward holding more. */
typedef struct {
    MemoryBlock block;
    uint64_t mask;
} Vicinity;

typedef struct {
    Measure measure;
    int64_t to_beat;          /* a cost from measure_cost() */
    const Vicinity *vicinity; /* the search stays inside it, unless it is NULL */
    int finish;               /* the cell where the player must end, or SOK_NO_CELL */
} OptimalQuery;

Measure measure_for(Aim aim);
int64_t measure_cost(Measure measure, Length length);

/* SOLVE_UNSOLVABLE means that nothing within the query's terms exists. */
SolveStatus optimal_search(const Maze *maze, const OptimalQuery *query, Budget *budget,
                           Pushes *solution);

static inline Word *vicinity_word(const Vicinity *vicinity, uint64_t hash, Word *bits)
{
    *bits = (Word)1 << (hash >> 58) | (Word)1 << (hash >> 52 & 63) | (Word)1 << (hash >> 46 & 63);
    return (Word *)vicinity->block.items + (hash & vicinity->mask);
}
