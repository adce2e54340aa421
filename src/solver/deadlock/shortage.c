#include "solver/deadlock/shortage.h"

#include "core/matching.h"
#include "solver/board/push_distance.h"
#include "solver/deadlock/freeze.h"

enum { MOST_WORK = 400000 }; /* boxes × cells */

/* Where lone boxes could be pushed to from the sources (BACKWARD), or could come from (FORWARD). */
static void spread(const Maze *maze, Way way, const Word *walls, const Word *sources, Word *cells)
{
    bits_subtract(cells, maze->floor, walls, maze->words);
    PushDistance pushes = push_distance_new(maze, cells);
    int *distance = NEW_ARRAY(int, maze->size);
    push_distance_spread(&pushes, way, sources, distance);
    EACH_BIT (cell, cells, maze->words)
        if (distance[cell] == FAR)
            bits_flip(cells, cell);
    free(distance);
    push_distance_free(&pushes);
}

void shortage_goals_in_reach(const Maze *maze, const Word *boxes, Word *goals, Budget *budget)
{
    Word *frozen = maze_new_sets(maze, 1);
    freeze_find(maze, FORWARD, boxes, frozen, budget);
    spread(maze, BACKWARD, frozen, boxes, goals);
    for (int i = 0; i < maze->words; i++)
        goals[i] = (goals[i] | frozen[i]) & maze->targets[FORWARD][i];
    free(frozen);
}

/* The boxes of the start that could be brought to any of the goals. Returns how many. */
static int find_suppliers(const Maze *maze, const Word *walls, const Word *goals, Word *suppliers)
{
    spread(maze, FORWARD, walls, goals, suppliers);
    for (int i = 0; i < maze->words; i++)
        suppliers[i] &= maze->targets[BACKWARD][i];
    return bits_count(suppliers, maze->words);
}

/* The matching with its sides changed over: each goal asks for a box. */
static bool find_unmatched_goals(const Maze *maze, const Word *frozen, Word *goals, Budget *budget)
{
    ptrdiff_t words = maze->words;
    Word *reaches = maze_new_sets(maze, maze->boxes), *sets = maze_new_sets(maze, 2);
    Pairing pairs = {.span = maze->words,
                     .reaches = reaches,
                     .free = sets,
                     .untried = sets + words,
                     .owner = NEW_ARRAY(int, maze->words *WORD_BITS)};
    Ints cells = maze_cells_of(maze, maze->targets[FORWARD]);
    bits_fill(pairs.free, maze->words);
    bool found = false;
    for (int i = 0; i < cells.count && !found && budget_spend(budget, maze->size); i++) {
        if (bits_has(frozen, cells.items[i]))
            continue;
        bits_clear(goals, maze->words);
        bits_add(goals, cells.items[i]);
        find_suppliers(maze, frozen, goals, reaches + i * words);
        bits_fill(pairs.untried, maze->words);
        found = !matching_add(&pairs, i);
    }
    EACH_BIT (box, maze->targets[BACKWARD], maze->words)
        if (found && !bits_has(pairs.untried, box))
            bits_add(goals, cells.items[pairs.owner[box]]);
    ARRAY_FREE(&cells);
    free(pairs.owner);
    free(reaches);
    free(sets);
    return found;
}

bool shortage_find(const Maze *maze, Word *boxes, Word *goals, Budget *budget)
{
    if ((int64_t)maze->boxes * maze->size > MOST_WORK)
        return false;
    ptrdiff_t words = maze->words;
    Word *frozen = maze_new_sets(maze, 3), *fewer = frozen + words, *still = frozen + 2 * words;
    freeze_find(maze, FORWARD, maze->targets[BACKWARD], frozen, budget);
    bool found = find_unmatched_goals(maze, frozen, goals, budget);
    int wanted = bits_count(goals, maze->words);
    EACH_BIT (box, frozen, maze->words) {
        if (!found || !budget_spend(budget, maze->size))
            break;
        bits_copy(fewer, frozen, maze->words);
        bits_flip(fewer, box);
        freeze_find(maze, FORWARD, fewer, still, budget);
        if (find_suppliers(maze, still, goals, boxes) < wanted)
            bits_copy(frozen, still, maze->words);
    }
    find_suppliers(maze, frozen, goals, boxes);
    for (int i = 0; i < maze->words; i++)
        boxes[i] |= frozen[i];
    free(frozen);
    return found;
}
