/* The player's own packs: adding, ordering, copying and deleting their levels. */
#include "base/files.h"
#include "ui/editor/editor.h"
#include "ui/list.h"
#include "ui/notices.h"
#include "ui/play/play.h"
#include "ui/screens.h"

typedef enum {
    CHANGE_EARLIER,
    CHANGE_LATER,
    CHANGE_DUPLICATE,
    CHANGE_DELETE,
    CHANGE_DELETE_PACK
} Change;

typedef struct {
    ARRAY(Pack *) packs;
    bool listed;
    List pack_list, level_list;
} Packs;

static Pack *chosen_pack(const Packs *screen)
{
    return screen->packs.count
               ? screen->packs.items[CLAMP(screen->pack_list.selected, 0, screen->packs.count - 1)]
               : NULL;
}

static void list_packs(App *app, Packs *screen)
{
    const Pack *chosen = chosen_pack(screen);
    library_scan(&app->library);
    screen->packs.count = 0;
    for (int i = 0; i < app->library.packs.count; i++) {
        Pack *pack = app->library.packs.items[i];
        if (!pack_is_editable(pack) || !pack_load(pack))
            continue;
        if (pack == chosen)
            screen->pack_list.selected = screen->packs.count;
        ARRAY_PUSH(&screen->packs, pack);
    }
    screen->listed = true;
}

static void rearrange(Collection *levels, int *index, Change change)
{
    Entry *entries = levels->entries.items;
    if (change >= CHANGE_DELETE) {
        for (int i = levels->entries.count - 1; i >= 0; i--) {
            if (change == CHANGE_DELETE && i != *index)
                continue;
            entry_free(&entries[i]);
            ARRAY_REMOVE(&levels->entries, i);
        }
        return;
    }
    int from = *index;
    *index += change == CHANGE_EARLIER ? -1 : 1;
    if (change == CHANGE_DUPLICATE) {
        collection_add(levels, entry_copy(&entries[from]), NULL);
        entries = levels->entries.items;
        from = levels->entries.count - 1;
    }
    *index = CLAMP(*index, 0, levels->entries.count - 1);
    for (int step = from < *index ? 1 : -1; from != *index; from += step) {
        Entry moved = entries[from];
        entries[from] = entries[from + step];
        entries[from + step] = moved;
    }
}

static void apply(App *app, Packs *screen, Change change)
{
    Pack *pack = chosen_pack(screen);
    int edition = pack->edition;
    screen->listed = false;
    if (!pack_load(pack) || pack->edition != edition) {
        notice_problem(
            app, _("The file had changed on disk, so nothing was done. It has been read again."));
        return;
    }
    Collection *levels = collection_copy(pack->collection);
    rearrange(levels, &screen->level_list.selected, change);
    screen->level_list.reveal = true;
    Error error;
    if (!pack_replace(pack, levels, &error))
        notice_problem(app, error.message);
    collection_free(levels);
}

static void delete_level(App *app, void *screen)
{
    apply(app, screen, CHANGE_DELETE);
}

static void delete_pack(App *app, void *screen)
{
    apply(app, screen, CHANGE_DELETE_PACK);
}

static void add_pack(App *app, void *context, const char *title)
{
    (void)context;
    char *folder = path_user_data("levels"),
         *path = path_unused(folder, string_or(title, _("Untitled")), ".sok");
    editor_edit(app, document_new(path, title));
    free(path);
    free(folder);
}

static void level_rows(App *app, Packs *screen, Rect area)
{
    Pack *pack = chosen_pack(screen);
    List *list = &screen->level_list;
    list_begin(&app->ui, list, area, pack && pack->collection ? pack->collection->entries.count : 0,
               1, 66);
    for (int i = list->first; pack && pack->collection && i < list->end; i++) {
        const Entry *entry = &pack->collection->entries.items[i];
        Rect row = list_item(&app->ui, list, i);
        board_thumbnail(app, inset(cut_left(&row, 84), 6, 4), entry->board);
        hud_names(app, centred(row, row.w, 38),
                  label("%d  %s", i + 1, string_or(entry->title, _("Untitled"))).text,
                  entry->error ? _("Unfinished") : entry->author);
    }
    if (list_end(&app->ui, list))
        editor_open(app, pack, list->selected);
    if (!pack)
        canvas_text(&app->canvas, area, ui_style(&app->ui, 14, COLOR_MUTED, ALIGN_CENTER),
                    _("You have no packs of your own yet."));
}

static void level_buttons(App *app, Packs *screen, Rect row)
{
    Ui *ui = &app->ui;
    const Pack *pack = chosen_pack(screen);
    int style = pack ? BUTTON_PLAIN : BUTTON_DISABLED;
    if (ui_button(ui, next_from_right(&row, BUTTON_HEIGHT), ICON_DOWN, NULL, style))
        apply(app, screen, CHANGE_LATER);
    if (ui_button(ui, next_from_right(&row, BUTTON_HEIGHT), ICON_UP, NULL, style))
        apply(app, screen, CHANGE_EARLIER);
    if (ui_button(ui, column_of(row, 0, 3), ICON_PLUS, _("Add"), BUTTON_PRIMARY))
        editor_edit(app, document_new(pack ? pack->path : NULL, NULL));
    if (ui_button(ui, column_of(row, 1, 3), ICON_COPY, _("Duplicate"), style))
        apply(app, screen, CHANGE_DUPLICATE);
    if (ui_button(ui, column_of(row, 2, 3), ICON_TRASH, _("Delete"), style) ||
        (pack && ui_take(ui, ACTION_DELETE)))
        confirm_open(app, label(_("Delete level %d?"), screen->level_list.selected + 1).text,
                     _("This cannot be undone."), delete_level, screen);
}

static void packs_frame(App *app, void *state)
{
    Packs *screen = state;
    Ui *ui = &app->ui;
    if (!screen->listed && ui->live)
        list_packs(app, screen);
    Rect body = ui->screen, bar = page_bar(app, &body);
    body = inset(body, 6, 4);
    Rect side = cut_left(&body, CLAMP(body.w * 0.25, 170, 260)),
         buttons = inset(cut_bottom(&body, BUTTON_HEIGHT + 12), 4, 6);
    level_rows(app, screen, body);
    list_begin(ui, &screen->pack_list, side, screen->packs.count, 1, 56);
    for (int i = screen->pack_list.first; i < screen->pack_list.end; i++) {
        const Pack *pack = screen->packs.items[i];
        hud_names(app, inset(list_item(ui, &screen->pack_list, i), 6, 6), pack_name(pack),
                  path_name(pack->path));
    }
    if (list_end(ui, &screen->pack_list))
        ui->focus = 0;
    level_buttons(app, screen, buttons);
    const Pack *pack = chosen_pack(screen);
    if (ui_button_from_right(ui, &bar, ICON_TRASH, _("Delete pack"),
                             pack ? BUTTON_PLAIN : BUTTON_DISABLED))
        confirm_open(app, label(_("Delete %s?"), pack_name(pack)).text, _("This cannot be undone."),
                     delete_pack, screen);
    if (ui_button_from_right(ui, &bar, ICON_PLUS, _("New pack"), BUTTON_PLAIN))
        prompt_open(app, _("Name the pack"), NULL, add_pack, NULL);
    page_title(app, bar, action_label(ACTION_MY_PACKS));
}

/* The editor may have saved something while it was in front. */
static void packs_tick(App *app, void *state)
{
    Packs *screen = state;
    screen->listed &= app_is_top(app, state) || ARRAY_LAST(&app->screens).type->overlay;
}

static void packs_close(App *app, void *state)
{
    (void)app;
    ARRAY_FREE(&((Packs *)state)->packs);
}

void packs_open(App *app)
{
    static const ScreenType screen = {IN_MENU, .frame = packs_frame, .tick = packs_tick,
                                      .close = packs_close};
    if (!app_find_screen(app, &screen))
        app_open_screen(app, &screen, NEW(Packs));
}
