#include "core/walk.h"

#include "core/moves.h"

struct Walker {
    const Grid *grid;
    int *queue;
    int *visit;      /* per cell: the last walk that reached it */
    uint8_t *onward; /* per cell: the direction that leads to the target */
    int walks;
};

Walker *walker_new(const Grid *grid)
{
    Walker *walker = NEW(Walker);
    *walker = (Walker){grid, NEW_ARRAY(int, grid->size), NEW_ARRAY(int, grid->size),
                       NEW_ARRAY(uint8_t, grid->size), 0};
    return walker;
}

void walker_free(Walker *walker)
{
    free(walker->queue);
    free(walker->visit);
    free(walker->onward);
    free(walker);
}

int walker_walk(Walker *walker, int from, int to, Text *letters)
{
    const Grid *grid = walker->grid;
    if (grid_has(grid, to, CELL_SOLID | CELL_BOX))
        return -1;
    int walk = ++walker->walks, count = 1;
    walker->visit[walker->queue[0] = to] = walk;
    for (int head = 0; walker->visit[from] != walk; head++) {
        if (head == count)
            return -1;
        EACH_DIRECTION (direction) {
            int next = walker->queue[head] - grid_offset(grid, direction);
            if (walker->visit[next] == walk || grid_has(grid, next, CELL_SOLID | CELL_BOX))
                continue;
            walker->visit[walker->queue[count++] = next] = walk;
            walker->onward[next] = (uint8_t)direction;
        }
    }
    int steps = 0;
    for (int cell = from; cell != to; cell += grid_offset(grid, walker->onward[cell]), steps++)
        if (letters)
            text_add_char(letters, move_letter(walker->onward[cell], STEP_WALK));
    return steps;
}

char *walk_to(const Position *position, int cell)
{
    Walker *walker = walker_new(&position->grid);
    Text letters = {0};
    int steps = walker_walk(walker, position->player, cell, &letters);
    walker_free(walker);
    return steps < 0 ? NULL : text_take(&letters);
}
