#include "ui/screens/legend/source.h"

#include "base/utf8.h"
#include "formats/text/rows.h"

enum { LEAST_CELL = 9, LARGEST_CELL = 26 };

SourceRows source_rows_of(Slice file, const Legend *legend, const Entry *entry)
{
    SourceRows rows = {0};
    Slice line;
    for (int number = 1; number < entry->lines.board_end && slice_next_line(&file, &line);
         number++) {
        if (number < entry->line || row_is_comma(line))
            continue;
        Symbols row = {0};
        legend_split_row(line, legend_has_comma(legend), &row);
        ARRAY_PUSH(&rows, row);
    }
    return rows;
}

void source_rows_free(SourceRows *rows)
{
    ARRAY_FREE_EACH(rows, ARRAY_FREE);
}

static void draw_symbol(Ui *ui, Rect cell, uint32_t symbol)
{
    Text text = {0};
    utf8_add(&text, MAX(symbol, ' '));
    ui_text(ui, cell, cell.h * 0.75, COLOR_TEXT, ALIGN_CENTER, text.data);
    text_free(&text);
}

/* Of a board that is too large to read whole, the top left is shown. */
void source_rows_draw(const SourceRows *rows, Ui *ui, Rect room)
{
    canvas_fill(ui->canvas, room, ROUNDING,
                color_mix(ui->colors[COLOR_PANEL], ui->colors[COLOR_BUTTON], 0.4));
    room = inset(room, GAP, GAP);
    int width = 1;
    for (int i = 0; i < rows->count; i++)
        width = MAX(width, rows->items[i].count);
    int cell =
        (int)CLAMP(MIN(room.w / width, room.h / MAX(rows->count, 1)), LEAST_CELL, LARGEST_CELL);
    int columns = MIN(width, (int)room.w / cell), lines = MIN(rows->count, (int)room.h / cell);
    room = centred(room, columns * cell, lines * cell);
    for (int y = 0; y < lines; y++) {
        Rect line = cut_top(&room, cell);
        for (int x = 0; x < MIN(columns, rows->items[y].count); x++)
            draw_symbol(ui, cut_left(&line, cell), rows->items[y].items[x]);
    }
}
