#include "ui/screens/table/columns.h"

enum { TICK_WIDTH = BUTTON_HEIGHT, TICK_SIDE = 18 };

static const struct {
    const char *heading;
    double share; /* of the width */
} columns[COLUMN_COUNT] = {
    [COLUMN_LEVEL] = {N_("Level"), 0.19},         [COLUMN_MOVES] = {N_("Moves"), 0.165},
    [COLUMN_MOVES_GAP] = {N_("Move gap"), 0.14},  [COLUMN_PUSHES] = {N_("Pushes"), 0.165},
    [COLUMN_PUSHES_GAP] = {N_("Push gap"), 0.14}, [COLUMN_RESULT] = {N_("Result"), 0.2}};

static Rect cell_of(Rect row, TableColumn column)
{
    cut_left(&row, TICK_WIDTH);
    double width = row.w;
    for (TableColumn before = 0; before < column; before++)
        cut_left(&row, width * columns[before].share);
    return cut_left(&row, width * columns[column].share);
}

static void draw_tick(Ui *ui, Rect row, bool is_ticked)
{
    Rect box = centred(cut_left(&row, TICK_WIDTH), TICK_SIDE, TICK_SIDE);
    canvas_outline(ui->canvas, box, 4, 1.5, ui->colors[is_ticked ? COLOR_ACCENT : COLOR_MUTED]);
    if (is_ticked)
        canvas_icon(ui->canvas, ICON_CHECK, box, 13, ui->colors[COLOR_ACCENT]);
}

static bool heading(Ui *ui, Rect cell, const PackTable *table, TableColumn column)
{
    bool pressed = ui_button(ui, cell, ICON_NONE, NULL, BUTTON_QUIET);
    bool is_order = column == table->sorted_by;
    const char *text = translate(columns[column].heading);
    TextStyle style = ui_bold(ui, 13, is_order ? COLOR_TEXT : COLOR_MUTED, ALIGN_LEFT);
    cut_left(&cell, 6);
    canvas_text(ui->canvas, cell, style, text);
    cut_left(&cell, canvas_text_width(ui->canvas, style, text));
    if (is_order)
        canvas_icon(ui->canvas, table->descending ? ICON_DOWN : ICON_UP, cut_left(&cell, 20), 12,
                    style.color);
    return pressed;
}

bool columns_headings(Ui *ui, Rect row, PackTable *table)
{
    if (ui_button(ui, (Rect){row.x, row.y, TICK_WIDTH, row.h}, ICON_NONE, NULL, BUTTON_QUIET)) {
        bool ticks_all = !table->ticked;
        for (int i = 0; i < table->rows.count; i++)
            pack_table_tick_row(table, i, ticks_all);
    }
    draw_tick(ui, row, table->ticked);
    bool changed = false;
    for (TableColumn column = 0; column < COLUMN_COUNT; column++) {
        if (!heading(ui, cell_of(row, column), table, column))
            continue;
        bool is_gap = column == COLUMN_MOVES_GAP || column == COLUMN_PUSHES_GAP;
        table->descending = column == table->sorted_by ? !table->descending : is_gap;
        table->sorted_by = column;
        changed = true;
    }
    return changed;
}

/* The detail, if there is one, stands under the text. */
static void draw_cell(Ui *ui, Rect cell, ColorName color, const char *text, const char *detail)
{
    cell = centred(cell, cell.w, 34);
    cut_left(&cell, 6);
    if (!string_is_empty(detail))
        ui_text(ui, cut_bottom(&cell, 15), 11.5, COLOR_MUTED, ALIGN_LEFT, detail);
    ui_bold_text(ui, cell, 13.5, color, ALIGN_LEFT, text);
}

static void draw_best(Ui *ui, Rect cell, Rect gap_cell, Best best)
{
    if (!best.known) {
        draw_cell(ui, cell, COLOR_MUTED, "–", NULL);
        return;
    }
    draw_cell(ui, cell, COLOR_TEXT, label("%d", best.known).text, holder_name(best.holder));
    int gap = best.players - best.known;
    if (!best.players)
        draw_cell(ui, gap_cell, COLOR_MUTED, "–", NULL);
    else if (gap == 0)
        draw_cell(ui, gap_cell, COLOR_GOOD, "0", NULL);
    else
        draw_cell(ui, gap_cell, COLOR_ACCENT, label("+%d", gap).text,
                  label(_("You: %d"), best.players).text);
}

static void draw_result(Ui *ui, Rect cell, JobResult result)
{
    static const struct {
        const char *text;
        ColorName color;
    } looks[] = {[RESULT_SOLVED] = {N_("Solution found"), COLOR_GOOD},
                 [RESULT_SHORTENED] = {N_("Shortened"), COLOR_GOOD},
                 [RESULT_NO_SHORTER] = {N_("None shorter"), COLOR_MUTED},
                 [RESULT_UNSOLVABLE] = {N_("Unsolvable"), COLOR_BAD},
                 [RESULT_OUT_OF_TIME] = {N_("Out of time"), COLOR_MUTED},
                 [RESULT_OUT_OF_MEMORY] = {N_("Out of memory"), COLOR_MUTED},
                 [RESULT_RUNNING] = {N_("Searching…"), COLOR_ACCENT},
                 [RESULT_WAITING] = {N_("Waiting"), COLOR_MUTED}};
    if (result.kind == RESULT_NONE)
        return;
    Label saved = label("%d / %d", -result.saved[BEST_MOVES], -result.saved[BEST_PUSHES]);
    draw_cell(ui, cell, looks[result.kind].color, translate(looks[result.kind].text),
              result.saved[BEST_MOVES] || result.saved[BEST_PUSHES] ? saved.text : NULL);
}

void columns_row(App *app, Rect row, const PackTable *table, int index)
{
    Ui *ui = &app->ui;
    const Entry *entry = &table->pack->collection->entries.items[index];
    const Best *bests = table->rows.items[index].bests.in;
    draw_tick(ui, row, table->rows.items[index].is_ticked);
    const char *title = pack_level_title(table->pack, index);
    draw_cell(ui, cell_of(row, COLUMN_LEVEL), COLOR_TEXT, label("%d", index + 1).text,
              *title ? title : NULL);
    draw_best(ui, cell_of(row, COLUMN_MOVES), cell_of(row, COLUMN_MOVES_GAP), bests[BEST_MOVES]);
    draw_best(ui, cell_of(row, COLUMN_PUSHES), cell_of(row, COLUMN_PUSHES_GAP), bests[BEST_PUSHES]);
    if (entry->error)
        draw_cell(ui, cell_of(row, COLUMN_RESULT), COLOR_BAD, _("Unplayable"), NULL);
    else
        draw_result(ui, cell_of(row, COLUMN_RESULT),
                    pack_job_result(&app->job, table->pack, index));
}
