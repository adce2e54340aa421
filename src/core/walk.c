#include "core/walk.h"

#include "core/moves.h"

struct SokWalker {
    const SokGrid *grid;
    int *queue;
    int *visit;      /* per cell: the last walk that reached it */
    uint8_t *onward; /* per cell: the direction that leads to the target */
    int walks;
};

SokWalker *sok_walker_new(const SokGrid *grid)
{
    SokWalker *walker = NEW(SokWalker);
    *walker = (SokWalker){grid, NEW_ARRAY(int, grid->size), NEW_ARRAY(int, grid->size),
                          NEW_ARRAY(uint8_t, grid->size), 0};
    return walker;
}

void sok_walker_free(SokWalker *walker)
{
    free(walker->queue);
    free(walker->visit);
    free(walker->onward);
    free(walker);
}

int sok_walker_walk(SokWalker *walker, int from, int to, Text *letters)
{
    const SokGrid *grid = walker->grid;
    if (sok_grid_has(grid, to, SOK_CELL_SOLID | SOK_CELL_BOX))
        return -1;
    int walk = ++walker->walks, count = 1;
    walker->visit[walker->queue[0] = to] = walk;
    for (int head = 0; walker->visit[from] != walk; head++) {
        if (head == count)
            return -1;
        SOK_EACH_DIRECTION (direction) {
            int next = walker->queue[head] - sok_grid_offset(grid, direction);
            if (walker->visit[next] == walk ||
                sok_grid_has(grid, next, SOK_CELL_SOLID | SOK_CELL_BOX))
                continue;
            walker->visit[walker->queue[count++] = next] = walk;
            walker->onward[next] = (uint8_t)direction;
        }
    }
    int steps = 0;
    for (int cell = from; cell != to; cell += sok_grid_offset(grid, walker->onward[cell]), steps++)
        if (letters)
            text_add_char(letters, sok_move_letter(walker->onward[cell], SOK_STEP_WALK));
    return steps;
}

char *sok_walk_to(const SokPosition *position, int cell)
{
    SokWalker *walker = sok_walker_new(&position->grid);
    Text letters = {0};
    int steps = sok_walker_walk(walker, position->player, cell, &letters);
    sok_walker_free(walker);
    return steps < 0 ? NULL : text_take(&letters);
}
