#include "core/walk.h"

#include "base/text.h"
#include "core/moves.h"

struct SokWalker {
    const SokGrid *grid;
    int *queue;
    int *visit;      /* per cell: the last walk that reached it */
    uint8_t *onward; /* per cell: the direction that leads to the target */
    char *letters;
    int walks;
};

SokWalker *sok_walker_new(const SokGrid *grid)
{
    SokWalker *walker = NEW(SokWalker);
    *walker = (SokWalker){.grid = grid,
                          .queue = NEW_ARRAY(int, grid->size),
                          .visit = NEW_ARRAY(int, grid->size),
                          .onward = NEW_ARRAY(uint8_t, grid->size),
                          .letters = NEW_ARRAY(char, grid->size)};
    return walker;
}

void sok_walker_free(SokWalker *walker)
{
    if (!walker)
        return;
    free(walker->queue);
    free(walker->visit);
    free(walker->onward);
    free(walker->letters);
    free(walker);
}

/* Searches breadth first from the target, so that each cell learns the way onward and the letters
 * can be read off in order. Cells are stamped with the walk's number, so nothing is cleared.
 *
 *     #######      #######
 *     #@ $ t#      #rd$rt#
 *     ##    #      ##rrru#
 *     #######      #######
 */
static bool search_back(SokWalker *walker, int from, int to)
{
    const SokGrid *grid = walker->grid;
    int walk = ++walker->walks, count = 0;
    walker->queue[count++] = to;
    walker->visit[to] = walk;
    for (int head = 0; walker->visit[from] != walk; head++) {
        if (head == count)
            return false;
        SOK_EACH_DIRECTION (direction) {
            int next = walker->queue[head] - sok_grid_offset(grid, direction);
            if (walker->visit[next] == walk ||
                sok_grid_has(grid, next, SOK_CELL_SOLID | SOK_CELL_BOX))
                continue;
            walker->queue[count++] = next;
            walker->visit[next] = walk;
            walker->onward[next] = (uint8_t)direction;
        }
    }
    return true;
}

int sok_walker_walk(SokWalker *walker, int from, int to)
{
    const SokGrid *grid = walker->grid;
    walker->letters[0] = '\0';
    if (sok_grid_has(grid, to, SOK_CELL_SOLID | SOK_CELL_BOX) || !search_back(walker, from, to))
        return -1;
    int steps = 0;
    for (int cell = from; cell != to; cell += sok_grid_offset(grid, walker->onward[cell]))
        walker->letters[steps++] = sok_move_letter(walker->onward[cell], SOK_STEP_WALK);
    walker->letters[steps] = '\0';
    return steps;
}

const char *sok_walker_letters(const SokWalker *walker)
{
    return walker->letters;
}

char *sok_walk_to(const SokPosition *position, int cell)
{
    SokWalker *walker = sok_walker_new(&position->grid);
    int steps = sok_walker_walk(walker, position->player, cell);
    char *letters = steps < 0 ? NULL : string_copy(walker->letters);
    sok_walker_free(walker);
    return letters;
}
