#include "solver/board/maze.h"

Word *maze_new_sets(const Maze *maze, int count)
{
    return NEW_ARRAY(Word, maze->words * count);
}

void maze_fill_sets(const Maze *maze, Word **sets, int count)
{
    sets[0] = maze_new_sets(maze, count);
    for (int i = 1; i < count; i++)
        sets[i] = sets[i - 1] + maze->words;
}

void maze_share_sets(const Maze *maze, Word **const *fields)
{
    int count = 0;
    while (fields[count])
        count++;
    Word *sets = maze_new_sets(maze, count);
    for (ptrdiff_t i = 0; i < count; i++)
        *fields[i] = sets + i * maze->words;
}

int maze_count_sealed(const Maze *maze, const Word *boxes, const Word *reach)
{
    int sealed = 0;
    for (int i = 0; i < maze->words; i++)
        sealed += word_count(maze->floor[i] & ~boxes[i] & ~reach[i]);
    return sealed;
}

void pushes_reverse(Pushes *pushes)
{
    for (int low = 0, high = pushes->count - 1; low < high; low++, high--) {
        Push push = pushes->items[low];
        pushes->items[low] = pushes->items[high];
        pushes->items[high] = push;
    }
}

SokGrid maze_grid(const Maze *maze, const Word *floor)
{
    SokGrid grid = sok_grid_new(maze->stride - 2, maze->size / maze->stride - 2);
    for (int cell = 0; cell < maze->size; cell++)
        grid.cells[cell] = bits_has(floor, cell) ? 0 : SOK_CELL_WALL;
    return grid;
}

Word *maze_set_of(const Maze *maze, const Ints *cells)
{
    Word *set = maze_new_sets(maze, 1);
    for (int i = 0; i < cells->count; i++)
        if (bits_has(maze->floor, cells->items[i]))
            bits_add(set, cells->items[i]);
    return set;
}

Ints maze_cells_of(const Maze *maze, const Word *set)
{
    Ints cells = {0};
    EACH_BIT (cell, set, maze->words)
        ARRAY_PUSH(&cells, cell);
    return cells;
}

uint64_t maze_hash(const Maze *maze, const Word *boxes)
{
    uint64_t hash = 0;
    EACH_BIT (cell, boxes, maze->words)
        hash ^= maze->keys[cell];
    return hash;
}

/* Whether the free cells beside this one are joined by way of the eight round it. */
static bool can_be_skirted(const Maze *maze, const Word *boxes, int cell)
{
    int row = maze->stride;
    const int ring[] = {-1, -1 - row, -row, 1 - row, 1, 1 + row, row, row - 1};
    unsigned open = 0;
    for (int i = 0; i < COUNT_OF(ring); i++) {
        int near = cell + ring[i];
        open |= (unsigned)((maze->floor[near >> 6] & ~boxes[near >> 6]) >> (near & 63) & 1) << i;
    }
    open |= open << 8;
    unsigned ends = open & ~(open >> 1 & open >> 2) & 0x55U; /* a side that leads to no next one */
    return (ends & (ends - 1)) == 0;
}

int maze_reach_after(const Maze *maze, const Word *boxes, const Word *before, int from, int to,
                     int player, Word *reach)
{
    if (from == to || (bits_has(before, to) && !can_be_skirted(maze, boxes, to)))
        return maze_reach(maze, boxes, player, reach);
    bits_subtract(reach, before, boxes, maze->words);
    maze->grow(maze, boxes, from, reach);
    if (!bits_has(reach, player))
        return maze_reach(maze, boxes, player, reach);
    return bits_next(reach, maze->words, 0);
}

void maze_add_beside(const Maze *maze, const Word *set, const Word *among, Word *found)
{
    for (int i = 0; i < maze->words; i++)
        found[i] |= among[i] & (set[i] << 1 | set[i] >> 1 |
                                bits_spill_into(set, maze->words, maze->stride, i));
}
