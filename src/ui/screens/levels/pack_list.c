#include "ui/screens/levels/pack_list.h"

#include "play/campaign/rewards.h"

enum { ROW_HEIGHT = 58 };

/* Before the index is ready, every file must be read. */
static bool is_found(App *app, Pack *pack, const IndexedPack *known, LevelFilter filter)
{
    if (!*filter.query)
        return true;
    if (known)
        return library_index_mentions(known, filter.query);
    Ints found = {0};
    pack_load(pack);
    level_filter_apply((LevelFilter){.query = filter.query}, pack, app->progress, &found);
    bool any = found.count > 0;
    ARRAY_FREE(&found);
    return any;
}

static SortKey key_of(App *app, Pack *pack, const IndexedPack *known, SortOrder order,
                      const SolvedKeys *solved)
{
    const Pack *read = known && !pack->revision ? known->copy : pack;
    SortKey key = {0};
    if (order == BY_NAME)
        key.text = string_or(pack->alias, pack_name(read));
    else if (order == BY_AUTHOR)
        key.text = read->author;
    else if (known && (order == BY_SIZE || order == BY_DIFFICULTY))
        key.number = order == BY_SIZE ? known->levels.count : known->difficulty;
    else if (known && order == BY_PROGRESS)
        key.number = -library_index_percent_solved(known, solved);
    else
        key.number = !pack_marks_get(&app->library.marks, pack->id, MARK_FAVOURITE);
    return key;
}

void pack_list_fill(PackList *packs, App *app, LevelFilter filter, const LibraryIndex *indexed,
                    const Pack *wanted)
{
    const Library *library = &app->library;
    ARRAY(SortKey) keys = {0};
    SolvedKeys solved =
        filter.packs_by == BY_PROGRESS ? solved_keys(app->progress) : (SolvedKeys){0};
    for (int i = 0; i < library->packs.count; i++) {
        Pack *pack = library->packs.items[i];
        bool is_known = indexed && i < indexed->count && indexed->items[i].pack == pack;
        const IndexedPack *known = is_known ? &indexed->items[i] : NULL;
        bool hidden = pack_marks_get(&library->marks, pack->id, MARK_HIDDEN);
        if (chapter_of(pack->id) == SECRET_CHAPTER && pack != wanted &&
            !reward_secret_is_earned(&app->library, app->progress))
            continue;
        if ((hidden && !filter.shows_hidden && pack != wanted) ||
            !is_found(app, pack, known, filter))
            continue;
        ARRAY_PUSH(&keys, key_of(app, pack, known, filter.packs_by, &solved));
        ARRAY_LAST(&keys).place = i;
    }
    sort_keys(keys.items, keys.count);
    packs->packs.count = 0;
    packs->list.selected = 0;
    packs->list.reveal = true;
    for (int i = 0; i < keys.count; i++) {
        ARRAY_PUSH(&packs->packs, library->packs.items[keys.items[i].place]);
        if (ARRAY_LAST(&packs->packs) == wanted)
            packs->list.selected = i;
    }
    ARRAY_FREE(&keys);
    ARRAY_FREE(&solved);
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
    Rect name = cut_top(&row, 18);
    if (pack_marks_get(&app->library.marks, pack->id, MARK_FAVOURITE))
        canvas_icon(ui->canvas, ICON_BOOKMARK, cut_right(&name, 16), 14, ui->colors[COLOR_ACCENT]);
    bool faint = pack->error || pack_marks_get(&app->library.marks, pack->id, MARK_HIDDEN);
    ui_bold_text(ui, name, 13, faint ? COLOR_MUTED : COLOR_TEXT, ALIGN_LEFT, pack_name(pack));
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
    const char *detail = pack_text(pack, pack->author);
    if (pack->error)
        detail = pack->is_blank ? _("No levels yet") : _("It cannot be opened.");
    ColorName color = pack->error && !pack->is_blank ? COLOR_BAD : COLOR_MUTED;
    ui_text(ui, row, 11, color, ALIGN_LEFT, detail);
}

bool pack_list_frame(PackList *packs, App *app, Rect area)
{
    Ui *ui = &app->ui;
    list_begin(ui, &packs->list, area, packs->packs.count, 1, ROW_HEIGHT);
    for (int i = packs->list.first; i < packs->list.end; i++)
        draw_pack(app, list_item(ui, &packs->list, i), packs->packs.items[i]);
    return list_end(ui, &packs->list);
}
