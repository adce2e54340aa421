/* The player's own packs: adding, ordering, copying and deleting their levels. */
#include "base/files.h"
#include "edit/pack_file.h"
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
        if (!pack_is_own(pack) || !pack_load(pack))
            continue;
        if (pack == chosen)
            screen->pack_list.selected = screen->packs.count;
        ARRAY_PUSH(&screen->packs, pack);
    }
    screen->listed = true;
}

/* Moves index along with its level. */
static bool rearrange(const PackFile *file, int *index, Change change, Error *error)
{
    int count = pack_file_levels(file)->entries.count;
    int from = *index, to = change == CHANGE_EARLIER ? from - 1 : from + 1;
    if (from >= count)
        return true;
    if (change == CHANGE_DELETE)
        return pack_file_remove_level(file, from, error);
    if (change != CHANGE_DUPLICATE && (to < 0 || to == count))
        return true;
    bool done = change == CHANGE_DUPLICATE ? pack_file_duplicate(file, from, error)
                                           : pack_file_swap_with_next(file, MIN(from, to), error);
    if (done)
        *index = to;
    return done;
}

static bool change_file(const char *path, int *index, Change change, Error *error)
{
    if (change == CHANGE_DELETE_PACK)
        return pack_file_delete(path, error);
    PackFile *file = pack_file_open(path, NULL, error);
    bool done = file && rearrange(file, index, change, error);
    pack_file_free(file);
    return done;
}

static void apply(App *app, Packs *screen, Change change)
{
    Pack *pack = chosen_pack(screen);
    int edition = pack->revision;
    screen->listed = false;
    if (!pack_load(pack) || pack->revision != edition) {
        notice_problem(
            app, _("The file had changed on disk, so nothing was done. It has been read again."));
        return;
    }
    screen->level_list.reveal = true;
    Error error;
    if (!change_file(pack->path, &screen->level_list.selected, change, &error))
        notice_problem(app, error.message);
    pack_load(pack);
}

static void delete_level(App *app, void *screen)
{
    apply(app, screen, CHANGE_DELETE);
}

static void delete_pack(App *app, void *screen)
{
    apply(app, screen, CHANGE_DELETE_PACK);
}

static void ask_to_delete_pack(App *app, Packs *screen)
{
    confirm_open(app, label(_("Delete %s?"), pack_name(chosen_pack(screen))).text,
                 _("This cannot be undone."), delete_pack, screen);
}

/* A pack cannot be without levels, so it goes with its last. */
static void ask_to_delete_level(App *app, Packs *screen)
{
    const Collection *levels = chosen_pack(screen)->collection;
    if (levels && levels->entries.count == 1)
        ask_to_delete_pack(app, screen);
    else
        confirm_open(app, label(_("Delete level %d?"), screen->level_list.selected + 1).text,
                     _("This cannot be undone."), delete_level, screen);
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
        editor_edit(app, document_new(pack && pack_is_editable(pack) ? pack->path : NULL, NULL));
    if (ui_button(ui, column_of(row, 1, 3), ICON_COPY, _("Duplicate"), style))
        apply(app, screen, CHANGE_DUPLICATE);
    if (ui_button(ui, column_of(row, 2, 3), ICON_TRASH, _("Delete"), style) ||
        (pack && ui_take(ui, ACTION_DELETE)))
        ask_to_delete_level(app, screen);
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
        ask_to_delete_pack(app, screen);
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
