#include "solver/guide/feature_space.h"

#include <math.h>

void feature_space_free(FeatureSpace *space)
{
    for (int i = 0; i < space->all.count; i++) {
        budget_release(space->budget, &space->all.items[i].queue.block);
        budget_release(space->budget, &space->all.items[i].novelty.sets);
    }
    ARRAY_FREE(&space->all);
}

static bool share_cell(Features a, Features b)
{
    return a.packed == b.packed && a.regions == b.regions && a.stranded == b.stranded &&
           a.doorways == b.doorways;
}

static bool rivals(Features rival, Features features)
{
    return rival.packed == features.packed && rival.regions <= features.regions &&
           rival.stranded <= features.stranded;
}

int feature_space_find(FeatureSpace *space, Features features)
{
    for (int i = space->all.count - 1; i >= 0; i--)
        if (share_cell(features, space->all.items[i].features))
            return i;
    FeatureCell added = {.features = features, .rivals = 1, .due = space->clock};
    if (!novelty_init(&added.novelty, space->maze, space->budget))
        return NO_FEATURE_CELL;
    for (int i = 0; i < space->all.count; i++) {
        added.rivals += rivals(space->all.items[i].features, features);
        space->all.items[i].rivals += rivals(features, space->all.items[i].features);
    }
    ARRAY_PUSH(&space->all, added);
    return space->all.count - 1;
}

/* A cell waits longer the more turns it has had, and much longer the more rivals it has. Only sqrt
 * is used, since it rounds the same everywhere. */
static double wait_after_turn(const FeatureCell *cell)
{
    double turns = sqrt(cell->visits + 10.0), rivalry = (double)cell->rivals * cell->rivals;
    return turns * sqrt(turns) * rivalry;
}

int feature_space_next(FeatureSpace *space)
{
    FeatureCell *next = NULL;
    for (FeatureCell *cell = space->all.items; cell && cell < space->all.items + space->all.count;
         cell++)
        if (cell->queue.count && (!next || cell->due < next->due))
            next = cell;
    if (!next)
        return NO_FEATURE_CELL;
    space->clock = MAX(space->clock, next->due);
    next->visits++;
    next->due = space->clock + wait_after_turn(next);
    return (int)(next - space->all.items);
}
