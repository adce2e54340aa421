#include "play/session/shown_position.h"

SokPosition shown_position(const SokGame *game)
{
    SokPosition shown = sok_position_copy(sok_game_position(game));
    if (!sok_game_is_reverse(game))
        return shown;
    const SokGrid *start = &sok_game_level(game)->start.grid;
    shown.placed = 0;
    for (int cell = 0; cell < start->size; cell++) {
        bool is_wanted = sok_grid_has(start, cell, SOK_CELL_BOX);
        sok_grid_set(&shown.grid, cell, SOK_CELL_GOAL, is_wanted);
        shown.placed += is_wanted && sok_grid_has(&shown.grid, cell, SOK_CELL_BOX);
    }
    return shown;
}
