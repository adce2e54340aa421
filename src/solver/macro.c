#include "solver/macro.h"

Macro *macro_new(const Maze *maze)
{
    Macro *macro = NEW(Macro);
    ptrdiff_t size = maze->size + 1;
    int *tables = NEW_ARRAY(int, 5 * size);
    *macro = (Macro){maze,
                     tables,
                     tables + size,
                     tables + 2 * size,
                     tables + 3 * size,
                     tables + 4 * size,
                     NEW_ARRAY(uint8_t, size),
                     NEW_ARRAY(uint8_t, size),
                     .arrivals = NEW_ARRAY(Arrival, DIRECTION_COUNT * size)};
    for (int cell = 0; cell < maze->size; cell++)
        macro->order[cell] = bits_has(maze->floor, cell) ? 0 : -1;
    return macro;
}

void macro_free(Macro *macro)
{
    free(macro->order);
    free(macro->tried);
    free(macro->seen);
    free(macro->arrivals);
    free(macro);
}

bool macro_can_start(const Maze *maze, const Word *boxes, const Word *reach, int box, Way way,
                     Direction direction)
{
    int offset = maze->offsets[direction];
    if (way == BACKWARD)
        return bits_has(reach, box + offset) && bits_has(reach, box + 2 * offset);
    return bits_has(reach, box - offset) && bits_has(maze->floor, box + offset) &&
           !bits_has(boxes, box + offset);
}

static void find_blocks(Macro *macro, const Word *boxes, int box)
{
    int *order = macro->order, *low = macro->low, *parent = macro->parent, count = 1;
    const int *offsets = macro->maze->offsets;
    for (int i = 1; i <= macro->region_size; i++)
        order[macro->found[i]] = macro->seen[macro->found[i]] = 0;
    order[box] = low[box] = 1;
    macro->found[1] = box;
    parent[box] = NO_CELL;
    for (int cell = box, tried = 0; cell != NO_CELL;) {
        int lowest = low[cell], next = NO_CELL;
        while (tried < DIRECTION_COUNT && !next) {
            int other = cell + offsets[tried++];
            if (order[other] > 0)
                lowest = MIN(lowest, order[other]);
            else if (order[other] == 0 && !bits_has(boxes, other))
                next = other;
        }
        low[cell] = lowest;
        if (next) {
            macro->tried[cell] = (uint8_t)tried;
            order[next] = low[next] = ++count;
            macro->found[count] = next;
            parent[next] = cell;
            cell = next;
            tried = 0;
        } else {
            cell = parent[cell];
            low[cell] = MIN(low[cell], lowest);
            tried = macro->tried[cell];
        }
    }
    macro->region_size = count;
    for (int i = 2; i <= count; i++) {
        int cell = macro->found[i];
        macro->block[cell] = low[cell] >= order[parent[cell]] ? cell : macro->block[parent[cell]];
    }
}

static inline int block_of(const Macro *macro, int cell, int neighbour)
{
    return macro->block[macro->order[neighbour] > macro->order[cell] ? neighbour : cell];
}

static inline void arrive(Macro *macro, const Word *allowed, int cell, Direction direction,
                          int previous)
{
    if (macro->seen[cell] & 1 << direction || !bits_has(allowed, cell))
        return;
    macro->seen[cell] |= (uint8_t)(1 << direction);
    macro->arrivals[macro->count++] = (Arrival){
        cell, direction, previous, previous < 0 ? 1 : macro->arrivals[previous].steps + 1};
}

void macro_explore(Macro *macro, const Word *boxes, const Word *reach, int box, Way way,
                   const Word *allowed)
{
    const Maze *maze = macro->maze;
    int starts = 0;
    macro->count = 0;
    EACH_DIRECTION (direction)
        if (macro_can_start(maze, boxes, reach, box, way, direction) &&
            bits_has(allowed, box + maze->offsets[direction]))
            starts |= 1 << direction;
    if (!starts)
        return;
    find_blocks(macro, boxes, box);
    EACH_DIRECTION (direction)
        if (starts & 1 << direction)
            arrive(macro, allowed, box + maze->offsets[direction], direction, -1);

    for (int i = 0; i < macro->count; i++) {
        int cell = macro->arrivals[i].cell,
            side =
                block_of(macro, cell, macro_player(maze, way, cell, macro->arrivals[i].direction));
        EACH_DIRECTION (direction) {
            int offset = maze->offsets[direction],
                stand = way == FORWARD ? cell - offset : cell + offset;
            if (macro->order[stand] <= 0 || block_of(macro, cell, stand) != side)
                continue;
            /* Arriving with the player on this side again would be the same position. */
            macro->seen[cell] |= (uint8_t)(1 << direction);
            if (macro->order[way == FORWARD ? cell + offset : stand + offset] > 0)
                arrive(macro, allowed, cell + offset, direction, i);
        }
    }
}

int macro_parts(const Macro *macro, int cell)
{
    int blocks[DIRECTION_COUNT] = {0}, parts = 0;
    EACH_DIRECTION (direction) {
        int neighbour = cell + macro->maze->offsets[direction], known = 0;
        if (macro->order[neighbour] <= 0)
            continue;
        blocks[parts] = block_of(macro, cell, neighbour);
        while (blocks[known] != blocks[parts])
            known++;
        parts += known == parts;
    }
    return parts;
}
