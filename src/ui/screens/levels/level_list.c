#include "ui/screens/levels/level_list.h"

#include "ui/board/thumbnail.h"
#include "ui/parts/bar.h"

#include <inttypes.h>

Label favourite_key(uint64_t puzzle)
{
    return label("%s-%016" PRIx64, MARK_FAVOURITE, puzzle);
}

void level_list_add(LevelList *levels, Pack *pack, int index, int moves_under_way)
{
    if (levels->rows.count == MOST_LISTED || !pack_load(pack) ||
        index >= pack->collection->entries.count)
        return;
    const Entry *entry = &pack->collection->entries.items[index];
    const char *title = pack_level_title(pack, index);
    Label moves =
        label(translate_plural("%d move made", "%d moves made", moves_under_way), moves_under_way);
    ARRAY_PUSH(&levels->rows,
               (ListedLevel){.pack = pack,
                             .index = index,
                             .board = string_copy(entry->board),
                             .name = string_format("%s %d", pack_name(pack), index + 1),
                             .detail = string_format("%s%s%s", title,
                                                     *title && moves_under_way ? " · " : "",
                                                     moves_under_way ? moves.text : "")});
}

void level_list_clear(LevelList *levels)
{
    for (int i = 0; i < levels->rows.count; i++) {
        free(levels->rows.items[i].board);
        free(levels->rows.items[i].name);
        free(levels->rows.items[i].detail);
    }
    ARRAY_FREE(&levels->rows);
    levels->list = (List){0};
}

void level_list_frame(LevelList *levels, App *app, Rect area, const char *if_empty)
{
    Ui *ui = &app->ui;
    List *list = &levels->list;
    list_begin(ui, list, area, levels->rows.count, 1, 66);
    for (int i = list->first; i < list->end; i++) {
        const ListedLevel *level = &levels->rows.items[i];
        Rect row = list_item(ui, list, i);
        thumbnail_draw(app, inset(cut_left(&row, 84), 6, 4), level->board);
        bar_names(app, centred(row, row.w, 38), level->name, level->detail);
    }
    if (list_end(ui, list)) {
        const ListedLevel *level = &levels->rows.items[list->selected];
        app_go_to_level(app, ROUTE_PLAY, level->pack, level->index);
    }
    if (!levels->rows.count)
        ui_text(ui, area, 14, COLOR_TEXT, ALIGN_CENTER, if_empty);
}
