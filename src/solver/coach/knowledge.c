#include "solver/coach/knowledge.h"

#include "core/moves.h"
#include "solver/coach/crossing.h"

enum { MOST_LOST_SETS = 1024 };

static Ints cells_copy(const Ints *cells)
{
    Ints copy = {0};
    for (int i = 0; i < cells->count; i++)
        ARRAY_PUSH(&copy, cells->items[i]);
    return copy;
}

static bool same_cells(const Ints *a, const Ints *b)
{
    return a->count == b->count &&
           (!a->count || memcmp(a->items, b->items, (size_t)a->count * sizeof(int)) == 0);
}

static void lost_set_free(LostSet *lost)
{
    ARRAY_FREE(&lost->boxes);
    ARRAY_FREE(&lost->goals);
}

static LostSet lost_set_copy(const LostSet *lost)
{
    return (LostSet){.boxes = cells_copy(&lost->boxes),
                     .goals = cells_copy(&lost->goals),
                     .player = lost->player};
}

static bool has_loss(const Knowledge *knowledge, const LostSet *lost)
{
    for (int i = 0; i < knowledge->lost.count; i++) {
        const LostSet *known = &knowledge->lost.items[i];
        if (known->player == lost->player && same_cells(&known->boxes, &lost->boxes) &&
            same_cells(&known->goals, &lost->goals))
            return true;
    }
    return false;
}

void knowledge_add_loss(Knowledge *knowledge, LostSet lost)
{
    if (has_loss(knowledge, &lost)) {
        lost_set_free(&lost);
        return;
    }
    if (knowledge->lost.count == MOST_LOST_SETS) {
        lost_set_free(&knowledge->lost.items[0]);
        ARRAY_REMOVE(&knowledge->lost, 0);
    }
    ARRAY_PUSH(&knowledge->lost, lost);
}

Knowledge knowledge_copy(const Knowledge *knowledge)
{
    Knowledge copy = {0};
    known_solutions_merge(&copy.solutions, &knowledge->solutions);
    for (int i = 0; i < knowledge->lost.count; i++)
        ARRAY_PUSH(&copy.lost, lost_set_copy(&knowledge->lost.items[i]));
    return copy;
}

void knowledge_merge(Knowledge *into, const Knowledge *other)
{
    known_solutions_merge(&into->solutions, &other->solutions);
    for (int i = 0; i < other->lost.count; i++)
        if (!has_loss(into, &other->lost.items[i]))
            knowledge_add_loss(into, lost_set_copy(&other->lost.items[i]));
}

void knowledge_free(Knowledge *knowledge)
{
    known_solutions_free(&knowledge->solutions);
    ARRAY_FREE_EACH(&knowledge->lost, lost_set_free);
}

static bool has_its_boxes(const LostSet *lost, const SokGrid *grid)
{
    for (int i = 0; i < lost->boxes.count; i++)
        if (!sok_grid_has(grid, lost->boxes.items[i], SOK_CELL_BOX))
            return false;
    for (int i = 0; i < lost->goals.count; i++) {
        int goal = lost->goals.items[i];
        if (sok_grid_has(grid, goal, SOK_CELL_BOX) && !ints_contain(&lost->boxes, goal))
            return false;
    }
    return true;
}

/* A set says nothing of a player who is on another side of its boxes. */
static bool holds(const LostSet *lost, const SokPosition *position)
{
    if (!has_its_boxes(lost, &position->grid))
        return false;
    SokGrid grid = sok_grid_copy(&position->grid);
    for (int i = 0; i < lost->boxes.count; i++)
        sok_grid_set(&grid, lost->boxes.items[i], SOK_CELL_WALL, true);
    sok_grid_mark_floor(&grid, lost->player);
    bool inside = sok_grid_has(&grid, position->player, SOK_CELL_FLOOR);
    sok_grid_free(&grid);
    return inside;
}

const LostSet *knowledge_loss_in(const Knowledge *knowledge, const SokPosition *position)
{
    const LostSet *smallest = NULL;
    for (int i = knowledge->lost.count - 1; i >= 0; i--) {
        const LostSet *lost = &knowledge->lost.items[i];
        if ((!smallest || lost->boxes.count < smallest->boxes.count) && holds(lost, position))
            smallest = lost;
    }
    return smallest;
}

/* A push can only complete a set that has a box where it ends. */
static int first_lost_move(const Knowledge *knowledge, const SokLevel *level, const char *letters)
{
    enum { MOST_CELLS_WALKED = 4000000 };
    if (knowledge_loss_in(knowledge, &level->start))
        return 0;
    SokPosition now = sok_position_copy(&level->start);
    Ints *by_cell = NEW_ARRAY(Ints, now.grid.size);
    for (int i = 0; i < knowledge->lost.count; i++)
        for (int box = 0; box < knowledge->lost.items[i].boxes.count; box++)
            ARRAY_PUSH(&by_cell[knowledge->lost.items[i].boxes.items[box]], i);
    int found = -1, walked = 0;
    for (int move = 0; letters[move] && found < 0 && walked < MOST_CELLS_WALKED; move++) {
        SokDirection direction = sok_move_direction(letters[move]);
        if (sok_position_step(&now, direction) != SOK_STEP_PUSH)
            continue;
        const Ints *sets = &by_cell[now.player + sok_grid_offset(&now.grid, direction)];
        for (int i = 0; i < sets->count && found < 0; i++) {
            const LostSet *lost = &knowledge->lost.items[sets->items[i]];
            if (!has_its_boxes(lost, &now.grid))
                continue;
            walked += now.grid.size;
            found = holds(lost, &now) ? move + 1 : -1;
        }
    }
    for (int cell = 0; cell < now.grid.size; cell++)
        ARRAY_FREE(&by_cell[cell]);
    free(by_cell);
    if (found < 0 && knowledge_loss_in(knowledge, &now))
        found = (int)strlen(letters);
    sok_position_free(&now);
    return found;
}

WinnableRange knowledge_winnable_range(const Knowledge *knowledge, const SokLevel *level,
                                       const char *letters)
{
    return (WinnableRange){
        .winnable_until = crossing_last(&knowledge->solutions, level, letters),
        .lost_from = knowledge->lost.count ? first_lost_move(knowledge, level, letters) : -1};
}
