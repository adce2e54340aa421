#include "ui/screens/bookmarks.h"

#include "play/lines/line_ends.h"
#include "play/session/session_bookmarks.h"
#include "ui/board/thumbnail.h"
#include "ui/kit/list.h"
#include "ui/parts/bar.h"
#include "ui/parts/dialogs.h"

typedef struct {
    Session *session;
    LineEnds marks;
    List list;
} BookmarksDialog;

static void reload(BookmarksDialog *dialog)
{
    line_ends_free(&dialog->marks);
    dialog->marks = line_ends_of(dialog->session, false);
}

static void add(App *app, void *context, const char *name)
{
    (void)app;
    BookmarksDialog *dialog = context;
    session_add_bookmark(dialog->session, string_or(name, _("Untitled")));
    reload(dialog);
}

static void delete_selected(App *app, void *context)
{
    (void)app;
    BookmarksDialog *dialog = context;
    session_delete_bookmark(dialog->session, dialog->list.selected);
    reload(dialog);
}

static void draw_mark(App *app, const BookmarksDialog *dialog, Rect row, LineEnd *mark)
{
    if (app->canvas.dry)
        return;
    line_end_find(mark, dialog->session);
    thumbnail_draw(app, inset(cut_left(&row, 84), 6, 4), mark->board);
    bar_names(app, centred(row, row.w, 38), mark->name,
              label_moves(mark->moves, mark->pushes, mark->backward).text);
}

static Label unused_name(const BookmarksDialog *dialog)
{
    for (int number = 1;; number++) {
        Label name = label(_("Bookmark %d"), number);
        bool taken = false;
        for (int i = 0; i < dialog->marks.count; i++)
            taken |= string_equals(dialog->marks.items[i].name, name.text);
        if (!taken)
            return name;
    }
}

static void bookmarks_frame(App *app, void *state)
{
    BookmarksDialog *dialog = state;
    Ui *ui = &app->ui;
    Rect content = ui_dialog(ui, _("Bookmarks"), 500, 290),
         buttons = cut_bottom(&content, BUTTON_HEIGHT);
    cut_bottom(&content, GAP);
    Rect close = next_from_right(&buttons, 90), remove = next_from_right(&buttons, 110);
    if (ui_button(ui, buttons, ICON_PLUS, _("Bookmark this position"), BUTTON_PRIMARY))
        prompt_open(app, _("Name the bookmark"), unused_name(dialog).text, add, dialog);
    list_begin(ui, &dialog->list, content, dialog->marks.count, 1, 70);
    for (int i = dialog->list.first; i < dialog->list.end; i++)
        draw_mark(app, dialog, list_item(ui, &dialog->list, i), &dialog->marks.items[i]);
    if (list_end(ui, &dialog->list)) {
        session_go_to_bookmark(dialog->session, dialog->list.selected);
        app_close_screen(app);
    }
    if (!dialog->marks.count)
        ui_text(ui, content, 14, COLOR_MUTED, ALIGN_CENTER, _("This level has no bookmarks yet."));
    bool deleting = ui_key_button(ui, remove, ACTION_DELETE, ICON_TRASH, _("Delete"),
                                  dialog->marks.count ? BUTTON_PLAIN : BUTTON_DISABLED) ||
                    ui_take(ui, ACTION_DELETE);
    if (deleting && dialog->marks.count)
        confirm_open(app, _("Delete"), _("Delete this bookmark?"),
                     dialog->marks.items[dialog->list.selected].name, delete_selected, dialog);
    if (ui_key_button(ui, close, ACTION_BACK, ICON_NONE, _("Close"), BUTTON_PLAIN))
        app_close_screen(app);
}

static void bookmarks_clear(void *state)
{
    BookmarksDialog *dialog = state;
    line_ends_free(&dialog->marks);
}

static const ScreenType bookmarks_screen = {
    .overlay = true, .frame = bookmarks_frame, .clear = bookmarks_clear};

void bookmarks_open(App *app, const Route *route)
{
    BookmarksDialog *dialog = NEW(BookmarksDialog);
    *dialog = (BookmarksDialog){.session = route->session};
    reload(dialog);
    app_open_screen(app, &bookmarks_screen, dialog);
}
