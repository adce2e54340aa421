#include "core/level.h"

Census board_census(const char *board)
{
    Census census = {0};
    Slice row;
    for (Slice rest = slice_of(board); slice_next_line(&rest, &row); census.height++) {
        census.width = MAX(census.width, (int)row.length);
        for (size_t x = 0; x < row.length; x++) {
            int flags = position_symbol_flags(row.data[x]);
            census.players += row.data[x] == '@' || row.data[x] == '+';
            census.boxes += (flags & CELL_BOX) != 0;
            census.goals += (flags & CELL_GOAL) != 0;
        }
    }
    return census;
}

/* Hexoban draws its cells two columns apart, which leaves the board open and on one colour. One
 * with a slipped or stray row is still known by its dotted top and bottom walls. */
static bool is_hexoban(const char *board)
{
    bool colours[2] = {false, false};
    int touching = 0, dotted_walls = 0;
    Slice rest = slice_of(board), row;
    for (size_t y = 0; slice_next_line(&rest, &row); y++) {
        for (size_t x = 0; x < row.length; x++) {
            colours[(x + y) % 2] |= row.data[x] != ' ';
            touching += x && row.data[x] != ' ' && row.data[x - 1] != ' ';
        }
        if (touching > 1)
            return false;
        dotted_walls += slice_starts_with(slice_trim(row), "# # #") ||
                        slice_starts_with(slice_trim(row), "# ## #");
    }
    if (colours[0] && colours[1] && dotted_walls < 2)
        return false;
    Position position = position_from_text(board);
    const Grid *grid = &position.grid;
    bool open = false;
    for (int cell = 0; cell < grid->size; cell++)
        if (grid_has(grid, cell, CELL_FLOOR))
            EACH_DIRECTION (direction)
                open |= grid_has(grid, cell + grid_offset(grid, direction), CELL_RIM);
    position_free(&position);
    return open && strchr(board, '#');
}

bool board_is_playable(const char *board, Error *error)
{
    Census census = board_census(board);
    if (census.width > GRID_LIMIT || census.height > GRID_LIMIT)
        return error_set(error, _("the board is past the limit of %d × %d cells"), GRID_LIMIT,
                         GRID_LIMIT);
    if (census.players == 0)
        return error_set(error, _("there is no player"));
    if (is_hexoban(board))
        return error_set(error, _("this is a %s board, and Boxman plays on squares"), "Hexoban");
    if (census.players > 1)
        return error_set(error, _("there are %d players"), census.players);
    if (census.boxes == 0)
        return error_set(error, _("there is no box"));
    if (census.boxes == census.goals)
        return true;
    Error boxes, goals;
    error_set(&boxes, translate_plural("%d box", "%d boxes", census.boxes), census.boxes);
    error_set(&goals, translate_plural("%d goal", "%d goals", census.goals), census.goals);
    return error_set(error, _("%s, %s: there must be as many of each"), boxes.message,
                     goals.message);
}

Level *level_new(const char *board, Error *error)
{
    if (!board_is_playable(board, error))
        return NULL;
    Level *level = NEW(Level);
    level->board = board_crop(board);
    level->start = position_from_text(level->board);
    return level;
}

void level_free(Level *level)
{
    if (!level)
        return;
    position_free(&level->start);
    free(level->board);
    free(level);
}

char *board_crop(const char *rows)
{
    size_t indent = SIZE_MAX, drawn = 0;
    Slice row;
    for (Slice rest = slice_of(rows); slice_next_line(&rest, &row);)
        if (slice_trim_end(row).length)
            indent = MIN(indent, strspn(row.data, " "));
    Text board = {0};
    for (Slice rest = slice_of(rows); slice_next_line(&rest, &row);) {
        row = slice_from(slice_trim_end(row), indent);
        if (!row.length && !drawn)
            continue;
        text_add_bytes(&board, row.data, row.length);
        text_add_char(&board, '\n');
        if (row.length)
            drawn = board.length;
    }
    text_truncate(&board, drawn);
    return text_take(&board);
}

static char *transform(const Position *position, int symmetry, const char *symbols)
{
    const Grid *grid = &position->grid;
    bool transposed = symmetry & BOARD_TRANSPOSE;
    int width = transposed ? grid->height : grid->width,
        height = transposed ? grid->width : grid->height;
    Text rows = {0};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int u = symmetry & BOARD_MIRROR_X ? width - 1 - x : x,
                v = symmetry & BOARD_MIRROR_Y ? height - 1 - y : y;
            int cell = transposed ? grid_cell(grid, v, u) : grid_cell(grid, u, v);
            text_add_char(&rows, (char)(symbols ? symbols[cell] : position_symbol(position, cell)));
        }
        text_add_char(&rows, '\n');
    }
    char *board = board_crop(text_string(&rows));
    text_free(&rows);
    return board;
}

char *board_transform(const char *board, int symmetry)
{
    Position position = position_from_text(board);
    char *result = transform(&position, symmetry, NULL);
    position_free(&position);
    return result;
}

uint64_t board_fingerprint(const char *board)
{
    Position position = position_from_text(board);
    const Grid *grid = &position.grid;
    int *distance = grid_distances(grid, position.player, CELL_WALL | CELL_BOX);
    char *symbols = NEW_ARRAY(char, grid->size);
    for (int cell = 0; cell < grid->size; cell++) {
        const char *pair = distance[cell] >= 0              ? "@+"
                           : grid_has(grid, cell, CELL_BOX) ? "$*"
                                                            : "-.";
        symbols[cell] =
            (char)(grid_has(grid, cell, CELL_FLOOR) ? pair[grid_has(grid, cell, CELL_GOAL)] : ' ');
    }
    uint64_t smallest = UINT64_MAX;
    for (int symmetry = 0; symmetry < BOARD_SYMMETRIES; symmetry++) {
        char *turned = transform(&position, symmetry, symbols);
        smallest = MIN(smallest, string_hash(turned));
        free(turned);
    }
    free(symbols);
    free(distance);
    position_free(&position);
    return smallest;
}
