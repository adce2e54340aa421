#include "core/position.h"

#include "base/text.h"

int position_symbol_flags(char symbol)
{
    static const uint8_t flags[UINT8_MAX + 1] = {
        ['#'] = CELL_WALL,
        ['.'] = CELL_GOAL,
        ['+'] = CELL_GOAL,
        ['$'] = CELL_BOX,
        ['*'] = CELL_BOX | CELL_GOAL,
    };
    return flags[(unsigned char)symbol];
}

char position_symbol(const Position *position, int cell)
{
    const Grid *grid = &position->grid;
    if (grid_has(grid, cell, CELL_WALL))
        return '#';
    const char *pair = cell == position->player         ? "@+"
                       : grid_has(grid, cell, CELL_BOX) ? "$*"
                                                        : " .";
    return pair[grid_has(grid, cell, CELL_GOAL)];
}

Position position_from_text(const char *board)
{
    int width = 0, height = 0;
    Slice row;
    for (Slice rest = slice_of(board); slice_next_line(&rest, &row); height++)
        width = MAX(width, (int)row.length);

    Position position = {.grid = grid_new(width, height)};
    Slice rest = slice_of(board);
    for (int y = 0; slice_next_line(&rest, &row); y++) {
        for (int x = 0; x < (int)row.length; x++) {
            int cell = grid_cell(&position.grid, x, y);
            char symbol = row.data[x];
            grid_set(&position.grid, cell, position_symbol_flags(symbol), true);
            position.boxes += symbol == '$' || symbol == '*';
            position.placed += symbol == '*';
            if (symbol == '@' || symbol == '+')
                position.player = cell;
        }
    }
    grid_mark_floor(&position.grid, position.player);
    return position;
}

char *position_to_text(const Position *position)
{
    Text text = {0};
    for (int y = 0; y < position->grid.height; y++) {
        int first = grid_cell(&position->grid, 0, y), end = first + position->grid.width;
        while (end > first && position_symbol(position, end - 1) == ' ')
            end--;
        for (int cell = first; cell < end; cell++)
            text_add_char(&text, position_symbol(position, cell));
        text_add_char(&text, '\n');
    }
    return text_take(&text);
}

Position position_copy(const Position *position)
{
    Position copy = *position;
    copy.grid = grid_copy(&position->grid);
    return copy;
}

void position_free(Position *position)
{
    grid_free(&position->grid);
}

static void move_box(Position *position, int from, int to)
{
    Grid *grid = &position->grid;
    grid_set(grid, from, CELL_BOX, false);
    grid_set(grid, to, CELL_BOX, true);
    position->placed += grid_has(grid, to, CELL_GOAL) - grid_has(grid, from, CELL_GOAL);
}

Step position_step(Position *position, Direction direction)
{
    const Grid *grid = &position->grid;
    int offset = grid_offset(grid, direction), next = position->player + offset;
    if (grid_has(grid, next, CELL_SOLID))
        return STEP_BLOCKED;
    bool pushes = grid_has(grid, next, CELL_BOX);
    if (pushes && grid_has(grid, next + offset, CELL_SOLID | CELL_BOX))
        return STEP_BLOCKED;
    if (pushes)
        move_box(position, next, next + offset);
    position->player = next;
    return pushes ? STEP_PUSH : STEP_WALK;
}

void position_step_back(Position *position, Direction direction, Step step)
{
    int offset = grid_offset(&position->grid, direction);
    if (step == STEP_PUSH)
        move_box(position, position->player + offset, position->player);
    position->player -= offset;
}
