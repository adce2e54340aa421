#include "play/session/losing_cells.h"

#include "base/array.h"
#include "core/stuck.h"

/* A check looks at each cell about once for each box, and a few times more. */
enum { CELL_VISITS_ALLOWED = 3000000, PASSES_OF_A_CHECK = 4 };

bool position_is_stuck(const SokPosition *position, const bool *live)
{
    SokCells culprits = {0};
    SokStuck stuck = sok_stuck_check(position, live, &culprits);
    ARRAY_FREE(&culprits);
    return stuck != SOK_STUCK_NO;
}

static bool touches_box(const SokGrid *grid, int cell)
{
    SOK_EACH_DIRECTION (direction)
        if (sok_grid_has(grid, cell + sok_grid_offset(grid, direction), SOK_CELL_BOX))
            return true;
    return false;
}

bool *losing_cells_of_box(const SokPosition *position, const bool *live, const SokRoutes *routes,
                          int box)
{
    SokPosition moved = sok_position_copy(position);
    SokGrid *grid = &moved.grid;
    sok_grid_set(grid, box, SOK_CELL_BOX, false);
    bool *loses = NEW_ARRAY(bool, grid->size);
    int checks = CELL_VISITS_ALLOWED / grid->size / (position->boxes + PASSES_OF_A_CHECK);
    /* Boxes freeze beside each other, so those cells have the first of the checks. */
    for (int pass = 0; pass < 2; pass++) {
        for (int cell = 0; cell < grid->size; cell++) {
            if (!sok_routes_reach(routes, cell) || touches_box(grid, cell) != (pass == 0))
                continue;
            loses[cell] = !live[cell];
            if (loses[cell] || checks == 0)
                continue;
            checks--;
            sok_grid_set(grid, cell, SOK_CELL_BOX, true);
            loses[cell] = position_is_stuck(&moved, live);
            sok_grid_set(grid, cell, SOK_CELL_BOX, false);
        }
    }
    sok_position_free(&moved);
    return loses;
}

/* What is stuck stays stuck, so the push is found by halving. A level may be stuck from its start,
 * and then it is the first. */
int moves_before_stuck(const SokGame *game, const SokLevel *level, const bool *live)
{
    const char *history = sok_game_history(game);
    SokPosition position = sok_position_copy(&level->start);
    int shown = 0, fine = (int)strcspn(history, "LURD"), stuck = sok_game_moves(game);
    while (stuck - fine > 1) {
        int middle = fine + (stuck - fine) / 2;
        for (; shown < middle; shown++)
            sok_move_redo(&position, history[shown], false);
        for (; shown > middle; shown--)
            sok_move_undo(&position, history[shown - 1], false);
        if (position_is_stuck(&position, live))
            stuck = middle;
        else
            fine = middle;
    }
    sok_position_free(&position);
    return fine;
}
