/* The editor screen: its bars, and what the keys do there. */
#include "ui/editor/editor.h"

#include "base/files.h"
#include "ui/clipboard.h"
#include "ui/notices.h"
#include "ui/play/play.h"
#include "ui/screens.h"

enum { SIDE = 54, FOOTER_HEIGHT = 46, QUIET = BUTTON_QUIET | BUTTON_NO_FOCUS };
static const double draft_delay = 0.4;

void editor_touch(App *app, Editor *editor)
{
    editor->unsaved = true;
    if (editor->draft_due == 0)
        editor->draft_due = app->now + draft_delay;
}

static void take_drawing(App *app, Editor *editor)
{
    if (editor->edition == editor->easel.edition)
        return;
    editor->edition = editor->easel.edition;
    char *board = sok_board_crop(editor->easel.history.items[editor->easel.step].rows);
    document_set_board(&editor->document, board);
    free(board);
    editor_touch(app, editor);
    check_start(app, editor);
}

static void copy(App *app, const Editor *editor)
{
    Entry entry = editor->easel.selection.rows ? entry_new(editor->easel.selection.rows, NULL)
                                               : entry_copy(&editor->document.entry);
    clipboard_put(app, entry, FORMAT_XSB, _("The level is on the clipboard."));
}

static void paste(App *app, Editor *editor)
{
    Collection *pasted = clipboard_levels(app);
    if (!pasted)
        return;
    const Entry *entry = &pasted->entries.items[0];
    SokCensus census = sok_board_census(entry->board);
    if (!census.width || MAX(census.width, census.height) > SOK_GRID_LIMIT) {
        notice_problem(app, string_or(entry->error, ""));
    } else {
        if (!*editor->document.entry.board && !editor->document.entry.title) {
            string_set(&editor->document.entry.title, entry->title);
            string_set(&editor->document.entry.author, entry->author);
        }
        easel_paste(&editor->easel, entry->board);
    }
    collection_free(pasted);
}

/* With the keyboard, a shape takes one press to begin and one to end. */
static void confirm(Easel *easel)
{
    if (easel->selection.rows) {
        easel_let_go(easel);
    } else if (easel->pressed) {
        easel_release(easel);
    } else {
        easel_press(easel, false);
        if (easel->tool == TOOL_PENCIL || easel->tool == TOOL_FILL)
            easel_release(easel);
    }
}

static void choose_brush(Easel *easel, int brush)
{
    easel_let_go(easel);
    easel->brush = (Brush)(brush % BRUSH_COUNT);
    if (easel->tool == TOOL_SELECT)
        easel->tool = TOOL_PENCIL;
}

static bool act_on_easel(Easel *easel, Action action)
{
    if (action >= ACTION_TOOL_PENCIL && action <= ACTION_NEXT_TOOL) {
        easel_let_go(easel);
        easel->tool = (Tool)(action == ACTION_NEXT_TOOL ? (easel->tool + 1) % TOOL_COUNT
                                                        : action - ACTION_TOOL_PENCIL);
        return true;
    }
    switch (action) {
    case ACTION_CONFIRM:
        confirm(easel);
        return true;
    case ACTION_UNDO:
        easel_travel(easel, -1);
        return true;
    case ACTION_REDO:
        easel_travel(easel, 1);
        return true;
    case ACTION_NEXT_BRUSH:
        choose_brush(easel, (int)easel->brush + 1);
        return true;
    case ACTION_SELECT_ALL:
        easel_select_all(easel);
        return true;
    case ACTION_ROTATE:
        easel_transform(easel, SOK_BOARD_TRANSPOSE | SOK_BOARD_MIRROR_X);
        return true;
    case ACTION_MIRROR:
        easel_transform(easel, SOK_BOARD_MIRROR_X);
        return true;
    case ACTION_DELETE:
        easel_delete(easel);
        return true;
    case ACTION_BACK:
        return easel_let_go(easel);
    default:
        return false;
    }
}

static bool editor_act(App *app, void *state, Action action)
{
    Editor *editor = state;
    take_drawing(app, editor);
    editor->button = 0;
    if (action_is_direction(action)) {
        editor->uses_keys = true;
        easel_nudge(&editor->easel, (SokDirection)(action - ACTION_LEFT));
        return true;
    }
    if (act_on_easel(&editor->easel, action) ||
        camera_act(&editor->camera, app, &editor->shown.grid, action))
        return true;
    switch (action) {
    case ACTION_COPY:
        copy(app, editor);
        return true;
    case ACTION_PASTE:
        paste(app, editor);
        return true;
    case ACTION_RENAME:
        editor_rename(app, editor);
        return true;
    case ACTION_TEST:
        play_trial(app, &editor->document.entry);
        return true;
    case ACTION_SAVE:
        editor_save(app, editor, ACTION_NONE);
        return true;
    case ACTION_BACK:
    case ACTION_MY_PACKS:
    case ACTION_NEW_LEVEL:
        editor_leave(app, editor, action);
        return true;
    default:
        return false;
    }
}

static void top_bar(App *app, Editor *editor, Rect bar)
{
    Ui *ui = &app->ui;
    const Easel *easel = &editor->easel;
    const Entry *entry = &editor->document.entry;
    if (ui_button_from_right(ui, &bar, ICON_PLAY, action_label(ACTION_TEST),
                             BUTTON_NO_FOCUS | (entry->error ? BUTTON_DISABLED : BUTTON_PRIMARY)))
        app_do(app, ACTION_TEST);
    if (ui_button_from_right(ui, &bar, ICON_SAVE, action_label(ACTION_SAVE), BUTTON_NO_FOCUS))
        app_do(app, ACTION_SAVE);
    action_icon(app, cut_right(&bar, 38), ACTION_MY_PACKS, QUIET);
    action_icon(app, cut_right(&bar, 38), ACTION_RENAME, QUIET);
    action_icon(app, cut_right(&bar, 38), ACTION_REDO,
                QUIET | (easel->step + 1 < easel->history.count ? 0 : BUTTON_DISABLED));
    action_icon(app, cut_right(&bar, 38), ACTION_UNDO, QUIET | (easel->step ? 0 : BUTTON_DISABLED));
    if (ui_button(ui, cut_left(&bar, BUTTON_HEIGHT), ICON_LEFT, NULL, QUIET)) {
        easel_let_go(&editor->easel);
        app_do(app, ACTION_BACK);
    }
    hud_names(app, bar, string_or(entry->title, _("Untitled")),
              editor->unsaved ? _("Not saved yet") : entry->author);
}

static void brush_bar(App *app, Easel *easel, Rect side)
{
    static const struct {
        Sprite sprite;
        const char *name;
    } brushes[BRUSH_COUNT] = {
        {SPRITE_WALL, N_("Wall")}, {SPRITE_FLOOR, N_("Floor")},   {SPRITE_GOAL, N_("Goal")},
        {SPRITE_BOX, N_("Box")},   {SPRITE_PLAYER, N_("Player")},
    };
    Ui *ui = &app->ui;
    canvas_fill(ui->canvas, side, 0, ui->colors[COLOR_PANEL]);
    side = inset(side, 4, 4);
    for (int i = 0; i < BRUSH_COUNT; i++) {
        Rect place = cut_top(&side, 62);
        bool chosen = (int)easel->brush == i;
        if (ui_button(ui, place, ICON_NONE, NULL, QUIET | (chosen ? BUTTON_ON : 0)) ||
            ui_digit(ui) == i + 1)
            choose_brush(easel, i);
        TextStyle style = {10.5, false,
                           chosen ? ui_ink_on(ui->colors[COLOR_ACCENT]) : ui->colors[COLOR_MUTED],
                           ALIGN_CENTER};
        canvas_text(ui->canvas, cut_bottom(&place, 20), style,
                    label("%d %s", i + 1, translate(brushes[i].name)).text);
        cut_top(&place, 6);
        if (ui->canvas->dry)
            continue;
        SDL_Rect tile = canvas_pixels(ui->canvas, centred(place, 34, 34));
        tiles_use(app->tiles, (Target){app->window.renderer}, tile.w);
        tiles_draw(app->tiles, SPRITE_FLOOR, tile.x, tile.y);
        if (i == BRUSH_PLAYER)
            tiles_draw_player(app->tiles, SOK_DOWN, POSE_STAND, false, tile.x, tile.y);
        else
            tiles_draw(app->tiles, brushes[i].sprite, tile.x, tile.y);
    }
}

static void tool_bar(App *app, const Easel *easel, Rect side)
{
    static const Action others[] = {ACTION_ROTATE, ACTION_MIRROR, ACTION_DELETE, ACTION_COPY,
                                    ACTION_PASTE};
    canvas_fill(&app->canvas, side, 0, app->ui.colors[COLOR_PANEL]);
    side = inset(side, 5, 4);
    double height = MIN((side.h - 12) / (TOOL_COUNT + COUNT_OF(others)), 42);
    for (Tool tool = TOOL_PENCIL; tool < TOOL_COUNT; tool++)
        action_icon(app, cut_top(&side, height), ACTION_TOOL_PENCIL + tool,
                    QUIET | (easel->tool == tool ? BUTTON_ON : 0));
    canvas_fill(&app->canvas, centred(cut_top(&side, 12), 26, 1), 0, app->ui.colors[COLOR_BUTTON]);
    for (int i = 0; i < COUNT_OF(others); i++)
        action_icon(app, cut_top(&side, height), others[i], QUIET);
}

static void editor_frame(App *app, void *state)
{
    Editor *editor = state;
    Rect area = app->ui.screen;
    top_bar(app, editor, page_bar(app, &area));
    check_draw(app, editor, cut_bottom(&area, FOOTER_HEIGHT));
    brush_bar(app, &editor->easel, cut_left(&area, SIDE + 14));
    tool_bar(app, &editor->easel, cut_right(&area, SIDE));
    editor_board(app, editor, area);
}

static void keep_draft(App *app, Editor *editor)
{
    Error error;
    if (editor->draft_due > 0 && !draft_save(&editor->draft, &editor->document, &error))
        notice_problem(app, error.message);
    editor->draft_due = 0;
}

static void editor_tick(App *app, void *state)
{
    Editor *editor = state;
    take_drawing(app, editor);
    if (app->now >= editor->draft_due)
        keep_draft(app, editor);
    else
        app_wake_at(app, editor->draft_due);
    if (editor->checked || !task_result(editor->check))
        return;
    editor->checked = true;
    app_redraw(app);
}

static Label editor_title(App *app, void *state)
{
    (void)app;
    return label("%.200s — Editor", string_or(((Editor *)state)->document.entry.title, "Untitled"));
}

static void editor_close(App *app, void *state)
{
    Editor *editor = state;
    take_drawing(app, editor);
    if (editor->unsaved)
        editor_touch(app, editor); /* the last attempt at a draft may have failed */
    keep_draft(app, editor);
    draft_release(&editor->draft);
    task_drop(&editor->check);
    document_free(&editor->document);
    easel_free(&editor->easel);
    sok_position_free(&editor->shown);
}

static const ScreenType editor_screen = {
    IN_EDITOR,           .frame = editor_frame, .act = editor_act,
    .tick = editor_tick, .title = editor_title, .close = editor_close};

/* Work that an editor left behind is carried on if it is this level's or none was asked for, and
 * else it is saved in its pack. */
static bool resume_draft(App *app, Draft *draft, Document *document)
{
    if (draft_adopt(draft, document)) {
        notice(app, _("Your unsaved work is back."));
        return true;
    }
    bool up_to_date = !document_changed_on_disk(document);
    Strings packs = {0};
    Error error;
    if (!drafts_move_to_packs(&packs, &error))
        notice_problem(
            app,
            label(_("Your unsaved work is still waiting under New level. %s"), error.message).text);
    for (int i = 0; i < packs.count; i++)
        notice_lasting(
            app, label(_("Your unsaved work was added to %s."), path_name(packs.items[i])).text);
    strings_free(&packs);
    if (up_to_date)
        document->stamp = path_stamp(document->path);
    return false;
}

void editor_edit(App *app, Document document)
{
    void *open = app_find_screen(app, &editor_screen);
    if (open) {
        while (!app_is_top(app, open))
            app_close_screen(app);
        document_free(&document);
        return;
    }
    Editor *editor = NEW(Editor);
    editor->unsaved = resume_draft(app, &editor->draft, &document);
    editor->document = document;
    easel_start(&editor->easel, document.entry.board);
    editor->edition = editor->easel.edition;
    check_start(app, editor);
    app_open_screen(app, &editor_screen, editor);
}

void editor_open(App *app, Pack *pack, int index)
{
    if (pack && (!pack_load(pack) || index >= pack->collection->entries.count))
        return;
    const Entry *entry = pack ? &pack->collection->entries.items[index] : NULL;
    SokCensus census = sok_board_census(entry ? entry->board : "");
    if (entry && (!census.width || MAX(census.width, census.height) > SOK_GRID_LIMIT)) {
        notice_problem(app, string_or(entry->error, ""));
        return;
    }
    Document document = document_open(pack, index);
    if (pack && !document.stored_board)
        notice(app, _("This is a copy. It will be saved among your own levels."));
    editor_edit(app, document);
}
