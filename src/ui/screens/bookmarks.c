#include "ui/screens/bookmarks.h"

#include "play/lines/line_ends.h"
#include "play/session/session_bookmarks.h"
#include "ui/kit/list.h"
#include "ui/parts/bar.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/thumbnail.h"

typedef struct {
    Session *session;
    LineEnds marks;
    List list;
} PackFolder;

static void reload(PackFolder *shelf)
{
    line_ends_free(&shelf->marks);
    shelf->marks = line_ends_of(shelf->session, false);
}

static void add(App *app, void *context, const char *name)
{
    (void)app;
    PackFolder *shelf = context;
    session_add_bookmark(shelf->session, string_or(name, _("Untitled")));
    reload(shelf);
}

static void delete_selected(App *app, void *context)
{
    (void)app;
    PackFolder *shelf = context;
    session_delete_bookmark(shelf->session, shelf->list.selected);
    reload(shelf);
}

static void draw_mark(App *app, const PackFolder *shelf, Rect row, LineEnd *mark)
{
    if (app->canvas.dry)
        return;
    line_end_find(mark, shelf->session);
    thumbnail_draw(app, inset(cut_left(&row, 84), 6, 4), mark->board);
    bar_names(app, centred(row, row.w, 38), mark->name,
              label_moves(mark->moves, mark->pushes, mark->backward).text);
}

static Label unused_name(const PackFolder *shelf)
{
    for (int number = 1;; number++) {
        Label name = label(_("Bookmark %d"), number);
        bool taken = false;
        for (int i = 0; i < shelf->marks.count; i++)
            taken |= string_equals(shelf->marks.items[i].name, name.text);
        if (!taken)
            return name;
    }
}

static void shelf_frame(App *app, void *state)
{
    PackFolder *shelf = state;
    Ui *ui = &app->ui;
    Rect content = ui_dialog(ui, _("Bookmarks"), 500, 290),
         buttons = cut_bottom(&content, BUTTON_HEIGHT);
    cut_bottom(&content, GAP);
    Rect close = next_from_right(&buttons, 90), remove = next_from_right(&buttons, 110);
    if (ui_button(ui, buttons, ICON_PLUS, _("Bookmark this position"), BUTTON_PRIMARY))
        prompt_open(app, _("Name the bookmark"), unused_name(shelf).text, add, shelf);
    list_begin(ui, &shelf->list, content, shelf->marks.count, 1, 70);
    for (int i = shelf->list.first; i < shelf->list.end; i++)
        draw_mark(app, shelf, list_item(ui, &shelf->list, i), &shelf->marks.items[i]);
    if (list_end(ui, &shelf->list)) {
        session_go_to_bookmark(shelf->session, shelf->list.selected);
        app_close_screen(app);
    }
    if (!shelf->marks.count)
        canvas_text(ui->canvas, content, ui_style(ui, 14, COLOR_MUTED, ALIGN_CENTER),
                    _("This level has no bookmarks yet."));
    bool deleting = ui_key_button(ui, remove, ACTION_DELETE, ICON_TRASH, _("Delete"),
                                  shelf->marks.count ? BUTTON_PLAIN : BUTTON_DISABLED) ||
                    ui_take(ui, ACTION_DELETE);
    if (deleting && shelf->marks.count)
        confirm_open(app, _("Delete"), _("Delete this bookmark?"),
                     shelf->marks.items[shelf->list.selected].name, delete_selected, shelf);
    if (ui_key_button(ui, close, ACTION_BACK, ICON_NONE, _("Close"), BUTTON_PLAIN))
        app_close_screen(app);
}

static void shelf_close(App *app, void *state)
{
    (void)app;
    PackFolder *shelf = state;
    line_ends_free(&shelf->marks);
}

static const ScreenType shelf_screen = {
    .context = IN_MENU, .overlay = true, .frame = shelf_frame, .close = shelf_close};

void bookmarks_open(App *app, const Route *route)
{
    PackFolder *shelf = NEW(PackFolder);
    *shelf = (PackFolder){.session = route->session};
    reload(shelf);
    app_open_screen(app, &shelf_screen, shelf);
}
