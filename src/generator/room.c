#include "generator/room.h"

#include "base/text.h"
#include "core/level.h"
#include "core/moves.h"

enum { TRIES = 400 };

static int twin_of(const Room *room, int cell)
{
    const SokGrid *grid = &room->grid;
    if (room->symmetry == SYMMETRY_MIRROR)
        return sok_grid_cell(grid, grid->width - 1 - sok_grid_x(grid, cell),
                             sok_grid_y(grid, cell));
    return room->symmetry == SYMMETRY_TURN ? grid->size - 1 - cell : cell;
}

static int inner_cell(const SokGrid *grid, Random *random)
{
    int x = 1 + random_below(random, grid->width - 2);
    return sok_grid_cell(grid, x, 1 + random_below(random, grid->height - 2));
}

static int sides_with(const SokGrid *grid, int cell, int flags)
{
    int count = 0;
    SOK_EACH_DIRECTION (direction)
        count += sok_grid_has(grid, cell + sok_grid_offset(grid, direction), flags);
    return count;
}

static int count_open(const SokGrid *grid, int cell, int reach)
{
    int count = 0;
    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++)
            count += !sok_grid_has(grid, cell + dy * grid->stride + dx, SOK_CELL_SOLID);
    return count;
}

/* Returns how many cells changed. A goal is never walled up. */
static int set_wall(Room *room, int cell, bool wall)
{
    int twin = twin_of(room, cell);
    if (sok_grid_has(&room->grid, cell, SOK_CELL_WALL) == wall ||
        sok_grid_has(&room->grid, cell, SOK_CELL_GOAL) ||
        sok_grid_has(&room->grid, twin, SOK_CELL_GOAL))
        return 0;
    sok_grid_set(&room->grid, cell, SOK_CELL_WALL, wall);
    sok_grid_set(&room->grid, twin, SOK_CELL_WALL, wall);
    return twin == cell ? 1 : 2;
}

typedef struct {
    int width, height;
} Shape;

/* Small overlapping rectangles, outward from the middle, make chambers and passages. */
static void carve(Room *room, Random *random, int area)
{
    static const Shape shapes[] = {
        {.width = 2, .height = 2}, {.width = 3, .height = 2}, {.width = 2, .height = 3},
        {.width = 3, .height = 3}, {.width = 3, .height = 1}, {.width = 1, .height = 3},
        {.width = 4, .height = 1}, {.width = 1, .height = 4},
    };
    const SokGrid *grid = &room->grid;
    int carved = set_wall(room, sok_grid_cell(grid, grid->width / 2, grid->height / 2), false);
    for (int tries = 0; carved < area && tries < TRIES * area; tries++) {
        int anchor = inner_cell(grid, random);
        if (sok_grid_has(grid, anchor, SOK_CELL_WALL))
            continue;
        Shape shape = shapes[random_below(random, COUNT_OF(shapes))];
        int left = sok_grid_x(grid, anchor) - random_below(random, shape.width);
        int top = sok_grid_y(grid, anchor) - random_below(random, shape.height);
        for (int y = MAX(top, 1); y < MIN(top + shape.height, grid->height - 1); y++)
            for (int x = MAX(left, 1); x < MIN(left + shape.width, grid->width - 1); x++)
                carved += set_wall(room, sok_grid_cell(grid, x, y), false);
    }
    /* Open floor makes dull levels, so it gets pillars. */
    for (int tries = 0; tries < area; tries++) {
        int cell = inner_cell(grid, random);
        if (count_open(grid, cell, 1) == 9)
            set_wall(room, cell, true);
    }
}

static void add_goal(Room *room, Random *random, bool first)
{
    SokGrid *grid = &room->grid;
    for (int tries = 0; tries < TRIES * grid->width; tries++) {
        int cell = inner_cell(grid, random);
        bool apart = room->clustered && !first && !sides_with(grid, cell, SOK_CELL_GOAL);
        if (sok_grid_has(grid, cell, SOK_CELL_WALL | SOK_CELL_GOAL) || (apart && tries < TRIES))
            continue;
        sok_grid_set(grid, cell, SOK_CELL_GOAL, true);
        return;
    }
}

Room room_new(Random *random, int width, int height, int goals, int tightening)
{
    Room room = {.grid = sok_grid_new(width, height),
                 .symmetry = (Symmetry)random_below(random, SYMMETRY_COUNT)};
    room.clustered = random_below(random, 3);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            sok_grid_set(&room.grid, sok_grid_cell(&room.grid, x, y), SOK_CELL_WALL, true);
    int inside = (width - 2) * (height - 2), wanted = 14 + 4 * goals + random_below(random, 10);
    carve(&room, random, MIN(wanted - tightening, inside * 9 / 10));
    for (int i = 0; i < goals; i++)
        add_goal(&room, random, i == 0);
    return room;
}

Room room_vary(const Room *room, Random *random)
{
    Room varied = {.grid = sok_grid_copy(&room->grid),
                   .symmetry = room->symmetry,
                   .clustered = room->clustered};
    SokGrid *grid = &varied.grid;
    bool moves_goal = random_below(random, 3) == 0;
    for (int tries = 0; tries < TRIES; tries++) {
        int cell = inner_cell(grid, random);
        if (moves_goal && sok_grid_has(grid, cell, SOK_CELL_GOAL)) {
            sok_grid_set(grid, cell, SOK_CELL_GOAL, false);
            add_goal(&varied, random, false);
            break;
        }
        if (moves_goal || sides_with(grid, cell, SOK_CELL_WALL) > 2)
            continue;
        if (set_wall(&varied, cell, !sok_grid_has(grid, cell, SOK_CELL_WALL)))
            break;
    }
    return varied;
}

uint64_t room_hash(const Room *room)
{
    Random mixer = {0};
    for (int cell = 0; cell < room->grid.size; cell++)
        mixer.state = random_next(&mixer) ^ room->grid.cells[cell];
    return mixer.state;
}

bool room_pack(const Room *room, SokPosition *packed)
{
    *packed = (SokPosition){.grid = sok_grid_copy(&room->grid)};
    SokGrid *grid = &packed->grid;
    bool together = true;
    for (int cell = 0; cell < grid->size; cell++) {
        if (!sok_grid_has(grid, cell, SOK_CELL_GOAL))
            continue;
        if (!packed->boxes) {
            packed->player = cell;
            sok_grid_mark_floor(grid, cell);
        }
        together &= sok_grid_has(grid, cell, SOK_CELL_FLOOR);
        sok_grid_set(grid, cell, SOK_CELL_BOX, true);
        packed->boxes++;
        packed->placed++;
    }
    return together && packed->boxes;
}

static bool *cells_used(const SokPosition *start, const char *solution)
{
    bool *used = NEW_ARRAY(bool, start->grid.size);
    SokPosition now = sok_position_copy(start);
    used[now.player] = true;
    for (; *solution; solution++) {
        sok_position_step(&now, sok_move_direction(*solution));
        used[now.player] = true;
    }
    for (int cell = 0; cell < now.grid.size; cell++)
        used[cell] |= sok_grid_has(&now.grid, cell, SOK_CELL_GOAL);
    sok_position_free(&now);
    return used;
}

char *room_trim(const Room *room, const SokPosition *start, const char *solution)
{
    SokPosition trimmed = sok_position_copy(start);
    SokGrid *grid = &trimmed.grid;
    bool *used = cells_used(start, solution);
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < grid->size; cell++) {
            if (sok_grid_has(grid, cell, SOK_CELL_SOLID) || used[cell])
                continue;
            /* A corner stays if its twin is needed, for the sake of the shape. A dead end never
             * does. */
            bool nook =
                sides_with(grid, cell, SOK_CELL_WALL) >= (used[twin_of(room, cell)] ? 3 : 2);
            bool spare = nook || !sok_grid_has(grid, cell, SOK_CELL_FLOOR);
            sok_grid_set(grid, cell, SOK_CELL_WALL, spare);
            changed |= spare;
        }
    }
    for (int cell = 0; cell < grid->size; cell++)
        used[cell] = !sok_grid_has(grid, cell, SOK_CELL_RIM) && count_open(grid, cell, 1);
    for (int cell = 0; cell < grid->size; cell++)
        if (!used[cell])
            sok_grid_set(grid, cell, SOK_CELL_WALL, false);
    char *rows = sok_position_to_text(&trimmed), *board = sok_board_crop(rows);
    free(rows);
    free(used);
    sok_position_free(&trimmed);
    return board;
}
