/* Saving, leaving and naming: the editor's questions to the player. */
#include "base/files.h"
#include "ui/editor/editor.h"
#include "ui/notices.h"
#include "ui/screens.h"

static void go_on(App *app, Editor *editor)
{
    editor->unsaved = false;
    editor->draft_due = 0;
    draft_discard(&editor->draft);
    if (editor->after_saving == ACTION_NONE)
        return;
    app_close_screen(app);
    if (editor->after_saving == ACTION_MY_PACKS)
        packs_open(app);
    if (editor->after_saving == ACTION_NEW_LEVEL)
        editor_edit(app, document_new(editor->document.path, editor->document.pack_title));
}

static void save_level(App *app, void *context)
{
    Editor *editor = context;
    Error error;
    if (!document_save(&editor->document, &error)) {
        notice_problem(app, error.message);
        return;
    }
    Pack *pack = library_visit(&app->library, editor->document.path);
    pack_load(pack);
    notice(app,
           label(_("Saved as level %d of %s."), editor->document.index + 1, pack_name(pack)).text);
    go_on(app, editor);
}

void editor_save(App *app, Editor *editor, Action then)
{
    editor->after_saving = then;
    if (document_changed_on_disk(&editor->document))
        confirm_open(
            app, _("Save over the changed file?"),
            label(
                _("%s has changed on disk since you opened this level. Its other levels will be kept."),
                path_name(editor->document.path))
                .text,
            save_level, editor);
    else
        save_level(app, editor);
}

static void leave_frame(App *app, void *state)
{
    Editor *editor = *(Editor **)state;
    Ui *ui = &app->ui;
    Rect row = ui_dialog(ui, _("Save this level?"), 420, BUTTON_HEIGHT);
    bool save = ui_button(ui, column_of(row, 0, 3), ICON_SAVE, _("Save"), BUTTON_PRIMARY),
         discard = ui_button(ui, column_of(row, 1, 3), ICON_TRASH, _("Discard"), BUTTON_PLAIN);
    if (ui_button(ui, column_of(row, 2, 3), ICON_NONE, _("Cancel"), BUTTON_PLAIN) || save ||
        discard)
        app_close_screen(app);
    if (save)
        editor_save(app, editor, editor->after_saving);
    if (discard)
        go_on(app, editor);
}

void editor_leave(App *app, Editor *editor, Action then)
{
    static const ScreenType screen = {IN_MENU, .overlay = true, .frame = leave_frame};
    editor->after_saving = then;
    if (!editor->unsaved || !*editor->document.entry.board) {
        go_on(app, editor);
        return;
    }
    Editor **state = NEW(Editor *);
    *state = editor;
    app_open_screen(app, &screen, state);
}

static void set_author(App *app, void *context, const char *author)
{
    Editor *editor = context;
    string_set(&editor->document.entry.author, string_or(author, NULL));
    editor_touch(app, editor);
}

static void set_title(App *app, void *context, const char *title)
{
    Editor *editor = context;
    string_set(&editor->document.entry.title, string_or(title, NULL));
    editor_touch(app, editor);
    prompt_open(app, _("Author"), editor->document.entry.author, set_author, editor);
}

void editor_rename(App *app, Editor *editor)
{
    prompt_open(app, _("Title"), editor->document.entry.title, set_title, editor);
}
