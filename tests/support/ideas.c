#include "support/ideas.h"

#include "base/array.h"
#include "support/exhaustive.h"
#include "support/restricted.h"

static bool is_lost_under(const SokGrid *grid, MarkedPosition start, Restriction rule)
{
    return restricted_wins(grid, start, rule, 1) == 0;
}

static bool is_goal(const SokGrid *grid, int cell)
{
    return sok_grid_has(grid, cell, SOK_CELL_GOAL);
}

static int distance(const SokGrid *grid, int a, int b)
{
    return abs(sok_grid_x(grid, a) - sok_grid_x(grid, b)) +
           abs(sok_grid_y(grid, a) - sok_grid_y(grid, b));
}

bool is_a_first_step(const SokPosition *start)
{
    enum { MOST_BOXES = 4, MOST_MOVES = 50 };
    return start->boxes <= MOST_BOXES && exhaustive_optima(start, false).moves <= MOST_MOVES;
}

/* A mark is the goal that the box is meant for. */
static bool each_is_at_its_mark(const MarkedPosition *position)
{
    return position->boxes[0].cell == position->boxes[0].mark;
}

bool needs_the_farther_goal(const SokPosition *start)
{
    if (start->boxes != 2)
        return false;
    const SokGrid *grid = &start->grid;
    uint8_t goals[2] = {0};
    for (int cell = 0, count = 0; cell < grid->size && count < 2; cell++)
        if (is_goal(grid, cell))
            goals[count++] = (uint8_t)cell;
    MarkedPosition marked = restricted_start(start);
    int first = marked.boxes[0].cell, second = marked.boxes[1].cell;
    int straight = distance(grid, first, goals[0]) + distance(grid, second, goals[1]);
    int crossed = distance(grid, first, goals[1]) + distance(grid, second, goals[0]);
    marked.boxes[0].mark = goals[crossed < straight];
    marked.boxes[1].mark = goals[crossed >= straight];
    return straight != crossed &&
           is_lost_under(grid, marked, (Restriction){.wins = each_is_at_its_mark});
}

/* A mark is 1 + the direction in which the box must be pushed next, or 0. */
static bool goes_straight_through(const SokGrid *grid, MarkedPosition *position, int box,
                                  SokDirection direction)
{
    for (int i = 0; i < position->count; i++)
        if (position->boxes[i].mark && (i != box || position->boxes[i].mark != 1 + direction))
            return false;
    int cell = position->boxes[box].cell, side = sok_direction_x(direction) ? grid->stride : 1;
    bool in_corridor = sok_grid_has(grid, cell - side, SOK_CELL_SOLID) &&
                       sok_grid_has(grid, cell + side, SOK_CELL_SOLID);
    position->boxes[box].mark = in_corridor && !is_goal(grid, cell) ? (uint8_t)(1 + direction) : 0;
    return true;
}

bool needs_a_box_left_in_a_corridor(const SokPosition *start)
{
    return is_lost_under(&start->grid, restricted_start(start),
                         (Restriction){.allows = goes_straight_through});
}

/* A mark has a bit for each direction in which the box has been pushed. */
static bool never_turns_back(const SokGrid *grid, MarkedPosition *position, int box,
                             SokDirection direction)
{
    (void)grid;
    position->boxes[box].mark |= (uint8_t)(1 << direction);
    return !(position->boxes[box].mark & 1 << sok_direction_opposite(direction));
}

bool needs_going_round(const SokPosition *start)
{
    return is_lost_under(&start->grid, restricted_start(start),
                         (Restriction){.allows = never_turns_back});
}

enum { UNTOUCHED, TRAVELLING, HOME };

static bool makes_one_journey(const SokGrid *grid, MarkedPosition *position, int box,
                              SokDirection direction)
{
    (void)direction;
    if (position->boxes[box].mark == HOME)
        return false;
    for (int i = 0; i < position->count; i++) {
        if (i == box || position->boxes[i].mark != TRAVELLING)
            continue;
        if (!is_goal(grid, position->boxes[i].cell))
            return false;
        position->boxes[i].mark = HOME;
    }
    position->boxes[box].mark = TRAVELLING;
    return true;
}

bool needs_parking(const SokPosition *start)
{
    return is_lost_under(&start->grid, restricted_start(start),
                         (Restriction){.allows = makes_one_journey});
}

/* A mark is the box's place, from 1, in the order in which those now on goals came there. */
static bool keeps_the_order(const SokGrid *grid, MarkedPosition *position, int box,
                            SokDirection direction)
{
    (void)direction;
    uint8_t given_up = position->boxes[box].mark, last = 0;
    position->boxes[box].mark = 0;
    for (int i = 0; i < position->count; i++) {
        if (given_up && position->boxes[i].mark > given_up)
            position->boxes[i].mark--;
        last = MAX(last, position->boxes[i].mark);
    }
    if (is_goal(grid, position->boxes[box].cell))
        position->boxes[box].mark = (uint8_t)(last + 1);
    return true;
}

bool needs_one_goal_order(const SokPosition *start)
{
    return start->boxes > 1 && !start->placed &&
           restricted_wins(&start->grid, restricted_start(start),
                           (Restriction){.allows = keeps_the_order}, 2) == 1;
}

/* The marked boxes are those that started on goals. */
static bool stays_home(const SokGrid *grid, MarkedPosition *position, int box,
                       SokDirection direction)
{
    (void)grid, (void)direction;
    return !position->boxes[box].mark;
}

bool needs_leaving_home(const SokPosition *start)
{
    MarkedPosition marked = restricted_start(start);
    for (int i = 0; i < marked.count; i++)
        marked.boxes[i].mark = is_goal(&start->grid, marked.boxes[i].cell);
    return start->placed &&
           is_lost_under(&start->grid, marked, (Restriction){.allows = stays_home});
}

bool needs_every_cell(const SokPosition *start)
{
    enum { MOST_CELLS_A_BOX = 7 };
    SokGrid grid = sok_grid_copy(&start->grid);
    int cells = 0;
    for (int cell = 0; cell < grid.size; cell++)
        cells += sok_grid_has(&grid, cell, SOK_CELL_FLOOR);
    bool tight = cells <= MOST_CELLS_A_BOX * start->boxes;
    for (int cell = 0; tight && cell < grid.size; cell++) {
        if (grid.cells[cell] != SOK_CELL_FLOOR || cell == start->player)
            continue;
        grid.cells[cell] = SOK_CELL_WALL;
        tight = is_lost_under(&grid, restricted_start(start), (Restriction){0});
        grid.cells[cell] = SOK_CELL_FLOOR;
    }
    sok_grid_free(&grid);
    return tight;
}

bool needs_three_ideas(const SokPosition *start)
{
    return needs_parking(start) && needs_going_round(start) &&
           (needs_leaving_home(start) || needs_a_box_left_in_a_corridor(start) ||
            needs_one_goal_order(start));
}
