#include "formats/text/map_write.h"

#include "formats/text/text_write.h"

enum { MAP_WIDTH = 16, MAP_HEIGHT = 14 };

/* Centred in the traditional 14 rows of 16, which grow if the level needs more. */
static void write_map_level(const Entry *entry, Text *out)
{
    static const char symbols[] = " #-.$*@+";
    SokPosition position = sok_position_from_text(entry->board);
    const SokGrid *grid = &position.grid;
    int width = MAX(grid->width, MAP_WIDTH), height = MAX(grid->height, MAP_HEIGHT);
    int left = (width - grid->width) / 2, top = (height - grid->height) / 2;
    Slice rest = slice_of(entry->board);
    for (int y = -top; y < height - top; y++) {
        Slice row = slice_of("");
        bool on_board = y >= 0 && slice_next_line(&rest, &row);
        for (int x = -left; x < width - left; x++) {
            bool inside = on_board && x >= 0 && x < grid->width;
            char symbol = (char)(inside && (size_t)x < row.length ? row.data[x] : ' ');
            if (symbol == ' ' && inside &&
                sok_grid_has(grid, sok_grid_cell(grid, x, y), SOK_CELL_FLOOR))
                symbol = '-';
            text_add_char(out, (char)('0' + (strchr(symbols, symbol) - symbols)));
        }
        text_add_char(out, '\n');
    }
    sok_position_free(&position);
}

void map_write(const Collection *collection, bool run_length, Text *out)
{
    (void)run_length;
    for (int i = 0; i < collection->entries.count; i++) {
        const Entry *entry = &collection->entries.items[i];
        text_add_format(out, "[%d]\n", i + 1);
        if (entry->rows || !strchr(entry->board, '#'))
            write_board(out, entry, false);
        else
            write_map_level(entry, out);
    }
}
