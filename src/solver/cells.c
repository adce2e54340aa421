#include "solver/cells.h"

#include <math.h>

void cells_free(Cells *cells)
{
    for (int i = 0; i < cells->all.count; i++) {
        budget_release(cells->budget, &cells->all.items[i].queue.block);
        budget_release(cells->budget, &cells->all.items[i].novelty.sets);
    }
    ARRAY_FREE(&cells->all);
}

int features_compare(Features a, Features b)
{
    return a.packed != b.packed       ? b.packed - a.packed
           : a.regions != b.regions   ? a.regions - b.regions
           : a.stranded != b.stranded ? a.stranded - b.stranded
                                      : a.doorways - b.doorways;
}

static bool rivals(Features rival, Features features)
{
    return rival.packed == features.packed && rival.regions <= features.regions &&
           rival.stranded <= features.stranded;
}

int cells_find(Cells *cells, Features features)
{
    for (int i = cells->all.count - 1; i >= 0; i--)
        if (features_compare(features, cells->all.items[i].features) == 0)
            return i;
    Cell added = {features, .rivals = 1, .due = cells->clock};
    if (!novelty_init(&added.novelty, cells->maze, cells->budget))
        return NO_FEATURE_CELL;
    for (int i = 0; i < cells->all.count; i++) {
        added.rivals += rivals(cells->all.items[i].features, features);
        cells->all.items[i].rivals += rivals(features, cells->all.items[i].features);
    }
    ARRAY_PUSH(&cells->all, added);
    return cells->all.count - 1;
}

/* A cell waits longer the more turns it has had, and much longer the more rivals it has. Only sqrt
 * is used, since it rounds the same everywhere. */
static double wait_after_turn(const Cell *cell)
{
    double turns = sqrt(cell->visits + 10.0), rivalry = (double)cell->rivals * cell->rivals;
    return turns * sqrt(turns) * rivalry;
}

int cells_next(Cells *cells)
{
    Cell *next = NULL;
    for (Cell *cell = cells->all.items; cell && cell < cells->all.items + cells->all.count; cell++)
        if (cell->queue.count && (!next || cell->due < next->due))
            next = cell;
    if (!next)
        return NO_FEATURE_CELL;
    cells->clock = MAX(cells->clock, next->due);
    next->visits++;
    next->due = cells->clock + wait_after_turn(next);
    return (int)(next - cells->all.items);
}
