#include "solver/board/macro.h"

Macro *macro_new(const Maze *maze)
{
    Macro *macro = NEW(Macro);
    *macro = (Macro){.maze = maze,
                     .connectivity = connectivity_new(maze),
                     .seen = NEW_ARRAY(uint8_t, maze->size),
                     .arrivals = NEW_ARRAY(Arrival, SOK_DIRECTION_COUNT * maze->size)};
    return macro;
}

void macro_free(Macro *macro)
{
    connectivity_free(&macro->connectivity);
    free(macro->seen);
    free(macro->arrivals);
    free(macro);
}

static inline void arrive(Macro *macro, const Word *allowed, int cell, SokDirection direction,
                          int previous)
{
    if (macro->seen[cell] & 1 << direction || !bits_has(allowed, cell))
        return;
    macro->seen[cell] |= (uint8_t)(1 << direction);
    macro->arrivals[macro->count++] =
        (Arrival){.cell = cell,
                  .direction = direction,
                  .previous = previous,
                  .steps = previous < 0 ? 1 : macro->arrivals[previous].steps + 1};
}

/* The directions in which the player can get into place to move the box on, as bits. */
static inline unsigned onward(const Connectivity *connectivity, Way way, Arrival arrival)
{
    unsigned flip = way == FORWARD ? 2 : 0, directions = 0; /* he stands behind a push */
    int own =
        connectivity_block(connectivity, arrival.cell, (SokDirection)(arrival.direction ^ flip));
    for (unsigned direction = 0; direction < SOK_DIRECTION_COUNT; direction++)
        directions |= (unsigned)(connectivity_block(connectivity, arrival.cell,
                                                    (SokDirection)(direction ^ flip)) == own)
                      << direction;
    return directions;
}

/* `exits` may be NULL. */
static inline const Arrival *explore(Macro *macro, const Word *boxes, const Word *reach, int box,
                                     Way way, const Word *allowed, const Word *exits, int steps)
{
    const Maze *maze = macro->maze;
    for (int i = 0; i < macro->count; i++)
        macro->seen[macro->arrivals[i].cell] = 0;
    macro->count = 0;
    SOK_EACH_DIRECTION (direction)
        if (macro_can_start(maze, boxes, reach, box, way, direction))
            arrive(macro, allowed, box + maze->offsets[direction], direction, -1);
    if (!macro->count)
        return NULL;
    connectivity_survey(&macro->connectivity, boxes);
    connectivity_lift(&macro->connectivity, box);
    for (int i = 0; i < macro->count; i++) {
        int cell = macro->arrivals[i].cell;
        if (exits && macro->arrivals[i].steps >= steps && bits_has(exits, cell))
            return &macro->arrivals[i];
        unsigned directions = onward(&macro->connectivity, way, macro->arrivals[i]);
        /* Arriving with the player on this side again would be the same position. */
        macro->seen[cell] |= (uint8_t)directions;
        for (; directions; directions &= directions - 1) {
            SokDirection direction = (SokDirection)__builtin_ctz(directions);
            int next = cell + maze->offsets[direction];
            if (connectivity_block(&macro->connectivity, way == FORWARD ? cell : next, direction))
                arrive(macro, allowed, next, direction, i);
        }
    }
    return NULL;
}

void macro_explore(Macro *macro, const Word *boxes, const Word *reach, int box, Way way,
                   const Word *allowed)
{
    explore(macro, boxes, reach, box, way, allowed, NULL, 0);
}

const Arrival *macro_find(Macro *macro, const Word *boxes, const Word *reach, int box, Way way,
                          const Word *exits, int steps)
{
    return explore(macro, boxes, reach, box, way, macro->maze->live[way], exits, steps);
}

bool macro_can_exit(Macro *macro, const Word *boxes, const Word *reach, int box, Way way,
                    const Word *exits, Budget *budget)
{
    const Arrival *arrival = macro_find(macro, boxes, reach, box, way, exits, 1);
    if (macro->count)
        budget_step(budget, macro->maze->size);
    return arrival;
}
