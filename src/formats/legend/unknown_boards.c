#include "formats/legend/unknown_boards.h"

#include "core/grid.h"
#include "formats/legend/legend.h"
#include "formats/text/rows.h"

enum { LEAST_SIDE = 3, MOST_WALLS_TRIED = 12, LONGEST_SAMPLE = 1 << 18 };

static int index_of(const uint32_t *symbols, int count, uint32_t symbol)
{
    int index = 0;
    while (index < count && symbols[index] != symbol)
        index++;
    return index;
}

/* Every board has three walls in a row somewhere. */
static Symbols possible_walls(Slice text, bool comma_is_cell)
{
    Symbols walls = {0}, row = {0};
    for (Slice line; walls.count < MOST_WALLS_TRIED && slice_next_line(&text, &line);) {
        legend_split_row(line, comma_is_cell, &row);
        for (int i = 2; i < row.count && walls.count < MOST_WALLS_TRIED; i++) {
            uint32_t symbol = row.items[i];
            if (symbol > ' ' && symbol == row.items[i - 1] && symbol == row.items[i - 2] &&
                index_of(walls.items, walls.count, symbol) == walls.count)
                ARRAY_PUSH(&walls, symbol);
        }
    }
    ARRAY_FREE(&row);
    return walls;
}

/* Notes the symbols that can be reached from the edge of the board's rectangle. */
static void mark_outside(UnknownBoards *unknowns, const char *rows)
{
    int width = 0, height = 0;
    for (Slice rest = slice_of(rows), row; slice_next_line(&rest, &row); height++)
        width = MAX(width, (int)row.length);
    SokGrid grid = sok_grid_new(width + 2, height + 2);
    Slice rest = slice_of(rows), row;
    for (int y = 1; slice_next_line(&rest, &row); y++)
        for (int x = 0; x < (int)row.length; x++)
            sok_grid_set(&grid, sok_grid_cell(&grid, x + 1, y), SOK_CELL_WALL, row.data[x] == 'a');
    sok_grid_mark_floor(&grid, sok_grid_cell(&grid, 0, 0));
    rest = slice_of(rows);
    for (int y = 1; slice_next_line(&rest, &row); y++)
        for (int x = 0; x < (int)row.length; x++)
            unknowns->outside[row.data[x] - 'a'] |=
                sok_grid_has(&grid, sok_grid_cell(&grid, x + 1, y), SOK_CELL_FLOOR);
    sok_grid_free(&grid);
}

/* `cells` has a '\n' after each row. A run with too many symbols is prose, and is passed over. */
static void add_board(UnknownBoards *unknowns, const Symbols *cells, int rows)
{
    if (rows < LEAST_SIDE || rows > SOK_GRID_LIMIT - 2 ||
        unknowns->boards.count == UNKNOWN_BOARDS_KEPT)
        return;
    enum { LEAST_KINDS = 4 }; /* a wall, a player, a box and a goal */
    UnknownBoards grown = *unknowns;
    UnknownBoard unknown = {.rows = NEW_ARRAY(char, cells->count + 1)};
    int kinds = 0;
    bool is_prose = false;
    for (int i = 0; !is_prose && i < cells->count; i++) {
        uint32_t symbol = cells->items[i];
        int index = index_of(grown.symbols, grown.symbol_count, symbol);
        unknown.rows[i] = (char)(symbol == '\n' ? '\n' : 'a' + index);
        is_prose = symbol != '\n' && (index == MOST_UNKNOWN_SYMBOLS || symbol < ' ');
        if (symbol == '\n' || is_prose)
            continue;
        grown.symbols[index] = symbol;
        grown.symbol_count = MAX(grown.symbol_count, index + 1);
        kinds += unknown.counts[index] == 0;
        unknown.counts[index]++;
    }
    if (is_prose || kinds < LEAST_KINDS) {
        free(unknown.rows);
        return;
    }
    *unknowns = grown;
    mark_outside(unknowns, unknown.rows);
    ARRAY_PUSH(&unknowns->boards, unknown);
}

static bool is_walled(const Symbols *row, uint32_t wall)
{
    int walls = 0, first = 0, last = row->count - 1;
    for (int i = 0; i < row->count; i++)
        walls += row->items[i] == wall;
    if (walls < 2 || row->count > SOK_GRID_LIMIT - 2)
        return false;
    /* Beyond its walls a row has only one symbol, as a title that holds two of them has not. */
    while (row->items[first] != wall && row->items[first] == row->items[0])
        first++;
    while (row->items[last] != wall && row->items[last] == row->items[row->count - 1])
        last--;
    return row->count >= LEAST_SIDE && row->items[first] == wall && row->items[last] == wall;
}

static UnknownBoards walled_by(Slice text, uint32_t wall, bool comma_is_cell)
{
    UnknownBoards unknowns = {.symbols = {wall}, .symbol_count = 1};
    Symbols row = {0}, cells = {0};
    int rows = 0;
    for (Slice line; slice_next_line(&text, &line);) {
        if (row_is_comma(line))
            continue;
        legend_split_row(line, comma_is_cell, &row);
        if (!is_walled(&row, wall)) {
            add_board(&unknowns, &cells, rows);
            cells.count = rows = 0;
            continue;
        }
        for (int i = 0; i < row.count; i++)
            ARRAY_PUSH(&cells, row.items[i]);
        ARRAY_PUSH(&cells, '\n');
        rows++;
    }
    add_board(&unknowns, &cells, rows);
    ARRAY_FREE(&row);
    ARRAY_FREE(&cells);
    return unknowns;
}

static void free_boards(UnknownBoards *unknowns)
{
    for (int board = 0; board < unknowns->boards.count; board++)
        free(unknowns->boards.items[board].rows);
    ARRAY_FREE(&unknowns->boards);
}

/* "W,M,K,W" is four cells or seven. A legend says which by whether it names the comma. */
static void find_with_each_wall(Slice text, bool comma_is_cell, UnknownBoardsList *found)
{
    /* A board that the sample cuts through would not add up. */
    bool cut = text.length > LONGEST_SAMPLE;
    text.length = MIN(text.length, LONGEST_SAMPLE);
    Symbols walls = possible_walls(text, comma_is_cell);
    for (int i = 0; i < walls.count; i++) {
        UnknownBoards unknowns = walled_by(text, walls.items[i], comma_is_cell);
        if (cut && unknowns.boards.count > 1)
            free(unknowns.boards.items[--unknowns.boards.count].rows);
        bool names_comma =
            index_of(unknowns.symbols, unknowns.symbol_count, ',') < unknowns.symbol_count;
        if (names_comma == comma_is_cell)
            ARRAY_PUSH(found, unknowns);
        else
            free_boards(&unknowns);
    }
    ARRAY_FREE(&walls);
}

UnknownBoardsList unknown_boards_find(Slice text)
{
    UnknownBoardsList found = {0};
    find_with_each_wall(text, false, &found);
    if (slice_has_any(text, ","))
        find_with_each_wall(text, true, &found);
    return found;
}

void unknown_boards_free(UnknownBoardsList *list)
{
    ARRAY_FREE_EACH(list, free_boards);
}
