#include "core/reverse.h"

#include "base/text.h"

enum { OBSTACLES = SOK_CELL_SOLID | SOK_CELL_BOX };

SokPosition sok_reverse_start(const SokPosition *start)
{
    SokPosition position = sok_position_copy(start);
    SokGrid *grid = &position.grid;
    for (int cell = 0; cell < grid->size; cell++)
        sok_grid_set(grid, cell, SOK_CELL_BOX, sok_grid_has(grid, cell, SOK_CELL_GOAL));
    position.placed = position.boxes;
    return position;
}

static bool is_free_floor(const SokGrid *grid, int cell)
{
    return sok_grid_has(grid, cell, SOK_CELL_FLOOR) && !sok_grid_has(grid, cell, OBSTACLES);
}

/* A pull is a push the other way, taken back.
 *
 *     #$@ #   R   # $@#
 */
SokStep sok_reverse_step(SokPosition *position, char letter)
{
    const SokGrid *grid = &position->grid;
    SokDirection direction = sok_move_direction(letter);
    int here = position->player, offset = sok_grid_offset(grid, direction);
    SokStep step = sok_move_is_push(letter) ? SOK_STEP_PUSH : SOK_STEP_WALK;
    if (!is_free_floor(grid, here) || !is_free_floor(grid, here + offset))
        return SOK_STEP_BLOCKED;
    if (step == SOK_STEP_PUSH && !sok_grid_has(grid, here - offset, SOK_CELL_BOX))
        return SOK_STEP_BLOCKED;
    sok_position_step_back(position, sok_direction_opposite(direction), step);
    return step;
}

bool sok_is_reverse_game(const char *notation)
{
    return slice_starts_with_nocase(slice_trim(slice_of(notation)), "[");
}

bool sok_reverse_parse(const char *notation, SokReverseGame *game, SokFault *fault)
{
    *game = (SokReverseGame){0};
    const char *open = strchr(notation, '['), *close = strchr(notation, ']');
    bool one_jump =
        sok_is_reverse_game(notation) && close && !strchr(open + 1, '[') && !strchr(close + 1, ']');
    if (!one_jump) {
        if (fault)
            *fault = (SokFault){.code = SOK_FAULT_STRAY_COUNT_OR_BRACKET};
        return false;
    }
    /* Blanks stand in for the other part, so that a fault names the right character. */
    char *jump = slice_copy((Slice){notation, (size_t)(close - notation)}),
         *rest = string_copy(notation);
    jump[open - notation] = ' ';
    memset(rest, ' ', (size_t)(close - notation) + 1);
    game->jump = sok_moves_parse(jump, NULL, fault);
    if (game->jump)
        game->letters = sok_moves_parse(rest, &game->current, fault);
    free(rest);
    free(jump);
    if (!game->letters)
        sok_reverse_free(game);
    return game->letters != NULL;
}

void sok_reverse_free(SokReverseGame *game)
{
    free(game->jump);
    free(game->letters);
    *game = (SokReverseGame){0};
}

static bool land(SokPosition *position, const char *jump)
{
    const SokGrid *grid = &position->grid;
    int x = sok_grid_x(grid, position->player), y = sok_grid_y(grid, position->player);
    for (; *jump; jump++) {
        x += sok_direction_x(sok_move_direction(*jump));
        y += sok_direction_y(sok_move_direction(*jump));
    }
    if (x < 0 || y < 0 || x >= grid->width || y >= grid->height)
        return false;
    position->player = sok_grid_cell(grid, x, y);
    return is_free_floor(grid, position->player);
}

SokOutcome sok_reverse_replay(const SokPosition *start, const SokReverseGame *game)
{
    SokPosition position = sok_reverse_start(start);
    bool legal = land(&position, game->jump);
    SokOutcome outcome = {.verdict = SOK_VERDICT_UNSOLVED};
    for (const char *letter = game->letters; legal && *letter; letter++) {
        SokStep step = sok_reverse_step(&position, *letter);
        legal = step != SOK_STEP_BLOCKED;
        outcome.moves += legal;
        outcome.pushes += step == SOK_STEP_PUSH;
    }
    bool at_start = position.player == start->player &&
                    memcmp(position.grid.cells, start->grid.cells, (size_t)start->grid.size) == 0;
    if (!legal)
        outcome.verdict = SOK_VERDICT_ILLEGAL;
    else if (at_start && outcome.pushes)
        outcome.verdict = SOK_VERDICT_SOLVED;
    sok_position_free(&position);
    return outcome;
}

char *sok_reverse_to_forward(const char *letters)
{
    letters += strspn(letters, "lurd");
    Text forward = {0};
    for (size_t i = strlen(letters); i > 0; i--) {
        SokDirection back = sok_direction_opposite(sok_move_direction(letters[i - 1]));
        text_add_char(&forward,
                      sok_move_letter(back, sok_move_is_push(letters[i - 1]) ? SOK_STEP_PUSH
                                                                             : SOK_STEP_WALK));
    }
    return text_take(&forward);
}

char *sok_reverse_notation(const char *letters)
{
    int jump = (int)strspn(letters, "lurd");
    return string_format("[%.*s]%s", jump, letters, letters + jump);
}

char *sok_reverse_jump(int x, int y)
{
    Text letters = {0};
    for (int step = 0; step < abs(x); step++)
        text_add_char(&letters, x < 0 ? 'l' : 'r');
    for (int step = 0; step < abs(y); step++)
        text_add_char(&letters, y < 0 ? 'u' : 'd');
    return text_take(&letters);
}

char *sok_reverse_letters(const SokReverseGame *game)
{
    int x = 0, y = 0;
    for (const char *c = game->jump; *c; c++) {
        x += sok_direction_x(sok_move_direction(*c));
        y += sok_direction_y(sok_move_direction(*c));
    }
    char *jump = sok_reverse_jump(x, y), *letters = string_format("%s%s", jump, game->letters);
    free(jump);
    return letters;
}
