#include "ui/screens/levels/pack_list.h"

enum { ROW_HEIGHT = 58 };

void pack_list_fill(PackList *packs, App *app, LevelFilter filter, const Pack *wanted)
{
    packs->packs.count = 0;
    packs->list.selected = 0;
    packs->list.reveal = true;
    Ints found = {0};
    for (int i = 0; i < app->library.packs.count; i++) {
        Pack *pack = app->library.packs.items[i];
        if (*filter.query) {
            pack_load(pack);
            level_filter_apply(filter, pack, app->progress, &found);
            if (!found.count)
                continue;
        }
        if (pack == wanted)
            packs->list.selected = packs->packs.count;
        ARRAY_PUSH(&packs->packs, pack);
    }
    ARRAY_FREE(&found);
}

void pack_list_free(PackList *packs)
{
    ARRAY_FREE(&packs->packs);
}

Pack *pack_list_selected(const PackList *packs)
{
    return packs->packs.count ? packs->packs.items[packs->list.selected] : NULL;
}

/* One file a turn, so that the screen appears at once however large the library is. */
void pack_list_tick(PackList *packs, App *app)
{
    int revision = progress_revision(app->progress);
    const List *list = &packs->list;
    bool loaded_one = false;
    for (int i = list->first; i < MIN(list->end, packs->packs.count); i++) {
        Pack *pack = packs->packs.items[i];
        int solved = pack->solved;
        bool loads = !pack->revision && !loaded_one;
        if (loads)
            pack_load(pack);
        loaded_one |= loads;
        bool counted = pack_count_solved(pack, app->progress, revision);
        if (loads || !counted || pack->solved != solved)
            app_redraw(app);
    }
}

static void draw_pack(App *app, Rect row, const Pack *pack)
{
    Ui *ui = &app->ui;
    if (!pack->revision || (pack->collection && !pack->solved_revision))
        app_wake_at(app, app->now); /* for the tick that will load and count it */
    row = inset(row, 10, 6);
    canvas_text(ui->canvas, cut_top(&row, 18),
                ui_bold(ui, 13, pack->error ? COLOR_MUTED : COLOR_TEXT, ALIGN_LEFT),
                pack_name(pack));
    Rect track = cut_bottom(&row, 3), done = track;
    if (pack->collection) {
        int solved = pack->solved, count = pack->collection->entries.count;
        TextStyle style = ui_style(ui, 11, solved == count ? COLOR_GOOD : COLOR_MUTED, ALIGN_RIGHT);
        Label tally = label("%d/%d", solved, count);
        canvas_text(ui->canvas,
                    cut_right(&row, canvas_text_width(ui->canvas, style, tally.text) + 6), style,
                    tally.text);
        done.w *= (double)solved / MAX(count, 1);
        canvas_fill(ui->canvas, track, 1.5, ui->colors[COLOR_BACKGROUND]);
        canvas_fill(ui->canvas, done, 1.5, ui->colors[COLOR_GOOD]);
    }
    canvas_text(ui->canvas, row,
                ui_style(ui, 11, pack->error ? COLOR_BAD : COLOR_MUTED, ALIGN_LEFT),
                pack->error ? _("It cannot be opened.") : pack_text(pack, pack->author));
}

bool pack_list_frame(PackList *packs, App *app, Rect area)
{
    Ui *ui = &app->ui;
    list_begin(ui, &packs->list, area, packs->packs.count, 1, ROW_HEIGHT);
    for (int i = packs->list.first; i < packs->list.end; i++)
        draw_pack(app, list_item(ui, &packs->list, i), packs->packs.items[i]);
    return list_end(ui, &packs->list);
}
