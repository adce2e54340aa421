/* A state is the box's cell and the direction of the push that brought it there. A breadth-first
 * search counts pushes; walks are measured only along the routes that tie for the fewest. */
#include "core/routes.h"

#include "core/blocks.h"
#include "core/moves.h"
#include "core/walk.h"

#include <limits.h>

struct Routes {
    Grid grid; /* without the box */
    Blocks blocks;
    Walker *walker;
    int box, player;
    int *pushes; /* per state; 0 if it is never reached */
    Ints found;  /* the states, nearest first */
};

static int state_of(int cell, Direction direction)
{
    return cell * DIRECTION_COUNT + (int)direction;
}

static int box_of(int state)
{
    return state / DIRECTION_COUNT;
}

static Direction direction_of(int state)
{
    return (Direction)(state % DIRECTION_COUNT);
}

/* The player stands where the box last was. */
static int player_of(const Routes *routes, int state)
{
    return box_of(state) - grid_offset(&routes->grid, direction_of(state));
}

static int walk_round(Routes *routes, int box, int from, Direction push, Text *letters)
{
    Grid *grid = &routes->grid;
    int to = box - grid_offset(grid, push), corner = from + to - box;
    if (from == to)
        return 0;
    bool round_a_corner =
        corner != box && (abs(from - box) == 1 || abs(from - box) == grid->stride);
    if (!letters && round_a_corner && !grid_has(grid, corner, CELL_SOLID | CELL_BOX))
        return 2;
    grid_set(grid, box, CELL_BOX, true);
    int steps = walker_walk(routes->walker, from, to, letters);
    grid_set(grid, box, CELL_BOX, false);
    return steps;
}

/* The state that a push leads to, or 0 if it cannot be made. */
static int after_push(const Routes *routes, int state, Direction push)
{
    int box = box_of(state), offset = grid_offset(&routes->grid, push);
    bool possible = routes->blocks.order[box + offset] &&
                    blocks_joined(&routes->blocks, box, player_of(routes, state), box - offset);
    return possible ? state_of(box + offset, push) : 0;
}

static void reach(Routes *routes, int state, int pushes)
{
    if (!state || routes->pushes[state])
        return;
    routes->pushes[state] = pushes;
    ARRAY_PUSH(&routes->found, state);
}

Routes *routes_new(const Position *position, int box)
{
    Routes *routes = NEW(Routes);
    *routes = (Routes){.grid = grid_copy(&position->grid), .box = box, .player = position->player};
    Grid *grid = &routes->grid;
    grid_set(grid, box, CELL_BOX, false);
    routes->blocks = blocks_new(grid, position->player, CELL_WALL | CELL_BOX);
    routes->walker = walker_new(grid);
    routes->pushes = NEW_ARRAY(int, grid->size *DIRECTION_COUNT);

    int *distance = grid_distances(&position->grid, position->player, CELL_WALL | CELL_BOX);
    EACH_DIRECTION (push) {
        int offset = grid_offset(grid, push);
        if (!grid_has(grid, box + offset, CELL_SOLID | CELL_BOX) && distance[box - offset] >= 0)
            reach(routes, state_of(box + offset, push), 1);
    }
    free(distance);
    for (int i = 0; i < routes->found.count; i++) {
        int state = routes->found.items[i];
        EACH_DIRECTION (push)
            reach(routes, after_push(routes, state, push), routes->pushes[state] + 1);
    }
    return routes;
}

void routes_free(Routes *routes)
{
    if (!routes)
        return;
    walker_free(routes->walker);
    blocks_free(&routes->blocks);
    grid_free(&routes->grid);
    ARRAY_FREE(&routes->found);
    free(routes->pushes);
    free(routes);
}

static int fewest_pushes(const Routes *routes, int cell)
{
    int fewest = INT_MAX;
    EACH_DIRECTION (direction) {
        int pushes = routes->pushes[state_of(cell, direction)];
        if (pushes)
            fewest = MIN(fewest, pushes);
    }
    return fewest;
}

bool routes_any(const Routes *routes)
{
    return routes->found.count > 0;
}

bool routes_reach(const Routes *routes, int cell)
{
    return cell != routes->box && fewest_pushes(routes, cell) != INT_MAX;
}

/* Per state: one more than the moves still needed, or 0 if it is on no best route; and the next
 * state on the way. */
typedef struct {
    int cost, next;
} Onward;

static void find_onward(Routes *routes, int state, Onward *onward)
{
    EACH_DIRECTION (push) {
        int next = after_push(routes, state, push);
        if (!next || !onward[next].cost || routes->pushes[next] != routes->pushes[state] + 1)
            continue;
        int cost = onward[next].cost + 1 +
                   walk_round(routes, box_of(state), player_of(routes, state), push, NULL);
        if (!onward[state].cost || cost < onward[state].cost)
            onward[state] = (Onward){cost, next};
    }
}

char *routes_path(Routes *routes, int cell)
{
    if (!routes_reach(routes, cell))
        return NULL;
    Onward *onward = NEW_ARRAY(Onward, routes->grid.size * DIRECTION_COUNT);
    int fewest = fewest_pushes(routes, cell), first = 0, first_cost = INT_MAX;
    for (int i = routes->found.count - 1; i >= 0; i--) {
        int state = routes->found.items[i], pushes = routes->pushes[state];
        if (pushes == fewest && box_of(state) == cell)
            onward[state].cost = 1;
        else if (pushes < fewest)
            find_onward(routes, state, onward);
        if (pushes > 1 || !onward[state].cost)
            continue;
        int cost = onward[state].cost +
                   walk_round(routes, routes->box, routes->player, direction_of(state), NULL);
        if (cost < first_cost) {
            first = state;
            first_cost = cost;
        }
    }
    Text letters = {0};
    for (int state = first, player = routes->player; state; state = onward[state].next) {
        int box = player_of(routes, state);
        walk_round(routes, box, player, direction_of(state), &letters);
        text_add_char(&letters, move_letter(direction_of(state), STEP_PUSH));
        player = box;
    }
    free(onward);
    return text_take(&letters);
}
