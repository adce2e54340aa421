#include "core/position.h"

#include "base/text.h"
#include "core/cells.h"

int sok_position_symbol_flags(char symbol)
{
    static const uint8_t flags[UINT8_MAX + 1] = {
        ['#'] = SOK_CELL_WALL,
        ['.'] = SOK_CELL_GOAL,
        ['+'] = SOK_CELL_GOAL,
        ['$'] = SOK_CELL_BOX,
        ['*'] = SOK_CELL_BOX | SOK_CELL_GOAL,
    };
    return flags[(unsigned char)symbol];
}

char sok_position_symbol(const SokPosition *position, int cell)
{
    const SokGrid *grid = &position->grid;
    if (sok_grid_has(grid, cell, SOK_CELL_WALL))
        return '#';
    bool goal = sok_grid_has(grid, cell, SOK_CELL_GOAL);
    if (cell == position->player)
        return goal ? '+' : '@';
    if (sok_grid_has(grid, cell, SOK_CELL_BOX))
        return goal ? '*' : '$';
    return goal ? '.' : ' ';
}

SokPosition sok_position_from_text(const char *board)
{
    int width = 0, height = 0;
    Slice row;
    for (Slice rest = slice_of(board); slice_next_line(&rest, &row); height++)
        width = MAX(width, (int)row.length);

    SokPosition position = {.grid = sok_grid_new(width, height)};
    Slice rest = slice_of(board);
    for (int y = 0; slice_next_line(&rest, &row); y++) {
        for (int x = 0; x < (int)row.length; x++) {
            int cell = sok_grid_cell(&position.grid, x, y);
            char symbol = row.data[x];
            sok_grid_set(&position.grid, cell, sok_position_symbol_flags(symbol), true);
            position.boxes += symbol == '$' || symbol == '*';
            position.placed += symbol == '*';
            if (symbol == '@' || symbol == '+')
                position.player = cell;
        }
    }
    sok_grid_mark_floor(&position.grid, position.player);
    return position;
}

char *sok_position_to_text(const SokPosition *position)
{
    Text text = {0};
    for (int y = 0; y < position->grid.height; y++) {
        int first = sok_grid_cell(&position->grid, 0, y), end = first + position->grid.width;
        while (end > first && sok_position_symbol(position, end - 1) == ' ')
            end--;
        for (int cell = first; cell < end; cell++)
            text_add_char(&text, sok_position_symbol(position, cell));
        text_add_char(&text, '\n');
    }
    return text_take(&text);
}

SokPosition sok_position_copy(const SokPosition *position)
{
    SokPosition copy = *position;
    copy.grid = sok_grid_copy(&position->grid);
    return copy;
}

void sok_position_free(SokPosition *position)
{
    sok_grid_free(&position->grid);
}

SokStep sok_position_step(SokPosition *position, SokDirection direction)
{
    const SokGrid *grid = &position->grid;
    int offset = sok_grid_offset(grid, direction), next = position->player + offset;
    if (sok_grid_has(grid, next, SOK_CELL_SOLID))
        return SOK_STEP_BLOCKED;
    bool pushes = sok_grid_has(grid, next, SOK_CELL_BOX);
    if (pushes && sok_grid_has(grid, next + offset, SOK_CELL_SOLID | SOK_CELL_BOX))
        return SOK_STEP_BLOCKED;
    if (pushes)
        position->placed += move_box(&position->grid, next, next + offset);
    position->player = next;
    return pushes ? SOK_STEP_PUSH : SOK_STEP_WALK;
}

void sok_position_step_back(SokPosition *position, SokDirection direction, SokStep step)
{
    int offset = sok_grid_offset(&position->grid, direction);
    if (step == SOK_STEP_PUSH)
        position->placed += move_box(&position->grid, position->player + offset, position->player);
    position->player -= offset;
}
