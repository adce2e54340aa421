#include "ui/screens/levels/level_list.h"

#include "ui/parts/bar.h"
#include "ui/parts/thumbnail.h"

#include <inttypes.h>

Label favourite_key(uint64_t puzzle)
{
    return label("%s-%016" PRIx64, MARK_FAVOURITE, puzzle);
}

void level_list_add(LevelList *finds, Pack *pack, int index, int moves_under_way)
{
    if (finds->rows.count == MOST_LISTED || !pack_load(pack) ||
        index >= pack->collection->entries.count)
        return;
    const Entry *entry = &pack->collection->entries.items[index];
    const char *title = pack_text(pack, entry->title);
    Label moves =
        label(translate_plural("%d move made", "%d moves made", moves_under_way), moves_under_way);
    ARRAY_PUSH(&finds->rows,
               (ListedLevel){.pack = pack,
                             .index = index,
                             .board = string_copy(entry->board),
                             .name = string_format("%s %d", pack_name(pack), index + 1),
                             .detail = string_format("%s%s%s", title,
                                                     *title && moves_under_way ? " · " : "",
                                                     moves_under_way ? moves.text : "")});
}

void level_list_clear(LevelList *finds)
{
    for (int i = 0; i < finds->rows.count; i++) {
        free(finds->rows.items[i].board);
        free(finds->rows.items[i].name);
        free(finds->rows.items[i].detail);
    }
    ARRAY_FREE(&finds->rows);
    finds->list = (List){0};
}

void level_list_frame(LevelList *finds, App *app, Rect area, const char *if_empty)
{
    Ui *ui = &app->ui;
    List *list = &finds->list;
    list_begin(ui, list, area, finds->rows.count, 1, 66);
    for (int i = list->first; i < list->end; i++) {
        const ListedLevel *find = &finds->rows.items[i];
        Rect row = list_item(ui, list, i);
        thumbnail_draw(app, inset(cut_left(&row, 84), 6, 4), find->board);
        bar_names(app, centred(row, row.w, 38), find->name, find->detail);
    }
    if (list_end(ui, list)) {
        const ListedLevel *find = &finds->rows.items[list->selected];
        app_go(app, (Route){.kind = ROUTE_PLAY, .pack = find->pack, .index = find->index});
    }
    if (!finds->rows.count)
        canvas_text(ui->canvas, area, ui_style(ui, 14, COLOR_TEXT, ALIGN_CENTER), if_empty);
}
