#include "ui/screens/packs.h"

#include "base/paths.h"
#include "edit/document.h"
#include "edit/pack_change.h"
#include "play/endless.h"
#include "ui/kit/list.h"
#include "ui/parts/bar.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/page.h"
#include "ui/parts/thumbnail.h"
#include "ui/screens/packs/details.h"
#include "ui/screens/packs/sharing.h"

typedef struct {
    ARRAY(Pack *) packs;
    List pack_list, level_list;
} Packs;

static Pack *chosen_pack(const Packs *screen)
{
    return screen->packs.count
               ? screen->packs.items[CLAMP(screen->pack_list.selected, 0, screen->packs.count - 1)]
               : NULL;
}

static void list_packs(App *app, void *state)
{
    Packs *screen = state;
    const Pack *chosen = chosen_pack(screen);
    library_scan(&app->library);
    screen->packs.count = 0;
    for (int i = 0; i < app->library.packs.count; i++) {
        Pack *pack = app->library.packs.items[i];
        if (!pack_is_own(pack) || endless_series_of(pack) != NO_SERIES || !pack_load(pack))
            continue;
        if (pack == chosen)
            screen->pack_list.selected = screen->packs.count;
        ARRAY_PUSH(&screen->packs, pack);
    }
}

static void apply(App *app, Packs *screen, PackChange change)
{
    Error error;
    if (!pack_change(chosen_pack(screen), &screen->level_list.selected, change, &error))
        notice_problem(&app->notices, error.message);
    screen->level_list.reveal = true;
    list_packs(app, screen);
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
    confirm_open(app, _("Delete"), label(_("Delete %s?"), pack_name(chosen_pack(screen))).text,
                 _("This cannot be undone."), delete_pack, screen);
}

/* A pack cannot be without levels, so it goes with its last. */
static void ask_to_delete_level(App *app, Packs *screen)
{
    const Collection *levels = chosen_pack(screen)->collection;
    if (!levels)
        return;
    const char *title = levels->entries.items[screen->level_list.selected].title;
    if (levels->entries.count == 1)
        ask_to_delete_pack(app, screen);
    else
        confirm_open(
            app, _("Delete"), label(_("Delete level %d?"), screen->level_list.selected + 1).text,
            label("%s\n%s", string_or(title, _("Untitled")), _("This cannot be undone.")).text,
            delete_level, screen);
}

static void add_pack(App *app, void *context, const char *title)
{
    (void)context;
    char *folder = path_user_data("levels"),
         *path = path_unused(folder, string_or(title, _("Untitled")), ".sok");
    app_go(app, (Route){.kind = ROUTE_NEW_LEVEL, .text = path, .name = title});
    free(path);
    free(folder);
}

typedef struct {
    Packs *packs;
    List list;
} Move;

/* The list leaves out the pack that the level is in. */
static Pack *destination(const Packs *screen, int row)
{
    return screen->packs.items[row + (row >= screen->pack_list.selected)];
}

static void move_frame(App *app, void *state)
{
    enum { ROW = 48, MOST_ROWS = 6 };
    Move *move = state;
    Packs *screen = move->packs;
    Ui *ui = &app->ui;
    int count = screen->packs.count - 1;
    Rect area = ui_dialog(ui, _("Move to which pack?"), 380, MIN(count, MOST_ROWS) * ROW);
    list_begin(ui, &move->list, area, count, 1, ROW);
    for (int i = move->list.first; i < move->list.end; i++)
        canvas_text(ui->canvas, inset(list_item(ui, &move->list, i), 12, 0),
                    ui_style(ui, 14, COLOR_TEXT, ALIGN_LEFT), pack_name(destination(screen, i)));
    if (!list_end(ui, &move->list))
        return;
    Pack *to = destination(screen, move->list.selected);
    Error error;
    if (pack_move_level(chosen_pack(screen), screen->level_list.selected, to, &error))
        notice(&app->notices, label(_("The level is now in %s."), pack_name(to)).text);
    else
        notice_problem(&app->notices, error.message);
    app_close_screen(app);
}

static void ask_where_to_move(App *app, Packs *screen)
{
    static const ScreenType type = {.context = IN_MENU, .overlay = true, .frame = move_frame};
    Move *move = NEW(Move);
    move->packs = screen;
    app_open_screen(app, &type, move);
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
        thumbnail_draw(app, inset(cut_left(&row, 84), 6, 4), entry->board);
        bar_names(app, centred(row, row.w, 38),
                  label("%d  %s", i + 1, string_or(entry->title, _("Untitled"))).text,
                  entry->error ? _("Unfinished") : entry->author);
    }
    if (list_end(&app->ui, list))
        app_go(app, (Route){.kind = ROUTE_EDIT, .pack = pack, .index = list->selected});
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
    if (ui_button(ui, column_of(row, 0, 4), ICON_PLUS, _("Add"), BUTTON_PRIMARY))
        app_go(app, (Route){.kind = ROUTE_NEW_LEVEL,
                            .text = pack && pack_is_editable(pack) ? pack->path : NULL});
    if (ui_button(ui, column_of(row, 1, 4), ICON_NONE, _("Duplicate"), style))
        apply(app, screen, CHANGE_DUPLICATE);
    bool deletes =
        ui_key_button(ui, column_of(row, 2, 4), ACTION_DELETE, ICON_NONE, _("Delete"), style);
    if (pack && (deletes || ui_take(ui, ACTION_DELETE)))
        ask_to_delete_level(app, screen);
    if (ui_button(ui, column_of(row, 3, 4), ICON_NONE, _("Move"),
                  screen->packs.count > 1 ? BUTTON_PLAIN : BUTTON_DISABLED))
        ask_where_to_move(app, screen);
}

static void packs_frame(App *app, void *state)
{
    Packs *screen = state;
    Ui *ui = &app->ui;
    Rect body = ui->screen, bar = page_bar(app, &body);
    body = inset(body, 6, 4);
    Rect side = cut_left(&body, CLAMP(body.w * 0.25, 170, 260)),
         buttons = inset(cut_bottom(&body, BUTTON_HEIGHT + 12), 4, 6);
    level_rows(app, screen, body);
    list_begin(ui, &screen->pack_list, side, screen->packs.count, 1, 56);
    for (int i = screen->pack_list.first; i < screen->pack_list.end; i++) {
        const Pack *pack = screen->packs.items[i];
        bar_names(app, inset(list_item(ui, &screen->pack_list, i), 6, 6), pack_name(pack),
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
    int style = pack && pack->collection ? BUTTON_PLAIN : BUTTON_DISABLED;
    if (ui_button_from_right(ui, &bar, ICON_NONE, _("Details"), style) && pack)
        pack_details_open(app, pack);
    if (ui_button_from_right(ui, &bar, ICON_NONE, _("Share"), style) && pack)
        sharing_open(app, pack);
    page_title(app, bar, action_label(ACTION_MY_PACKS));
}

static void packs_close(App *app, void *state)
{
    (void)app;
    ARRAY_FREE(&((Packs *)state)->packs);
}

void packs_open(App *app, const char *path, int index)
{
    static const ScreenType screen = {
        .context = IN_MENU, .frame = packs_frame, .refresh = list_packs, .close = packs_close};
    if (app_find_screen(app, &screen))
        return;
    Packs *packs = NEW(Packs);
    if (path && system_file_info(path).exists) {
        ARRAY_PUSH(&packs->packs, library_visit(&app->library, path));
        packs->level_list.selected = index;
        packs->level_list.reveal = packs->pack_list.reveal = true;
    }
    app_open_screen(app, &screen, packs);
}
