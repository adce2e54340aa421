#include "ui/screens/workshop/workshop.h"

#include "skin/load/skin_finder.h"
#include "skin/manage/skin_install.h"
#include "skin/sheets/atlas.h"
#include "skin/workshop/skin_originals.h"
#include "skin/workshop/skin_save.h"
#include "ui/parts/bar.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/page.h"
#include "ui/screens/workshop/adjusters.h"
#include "ui/screens/workshop/art_pane.h"
#include "ui/screens/workshop/details.h"
#include "ui/screens/workshop/live_board.h"
#include "ui/screens/workshop/role_cards.h"
#include "ui/screens/workshop/sound_roles.h"
#include "ui/shell/current_skin.h"

enum { HINT_HEIGHT = 30 };

typedef struct {
    Workbench bench;
    RoleCards cards;
    ArtPane art;
    Adjusters adjusters;
    bool wants_saving;
    Action way_out; /* while the player is asked about it */
} Workshop;

static void save(App *app, Workshop *workshop)
{
    Error error;
    const ArtPack *pack = workshop->bench.pack;
    bool is_on = current_skin_place(app, pack->path) >= 0;
    char *folder = skin_save(workshop->bench.plan, pack, is_on ? pack->path : NULL, &error);
    if (!folder) {
        notify_error(app, &error);
        return;
    }
    app_close_screen(app);
    notices_retire(&app->notices, true);
    char *id = skin_lasting_id(folder); /* as the gallery knows it */
    if (current_skin_choose(app, id))
        notify(
            app, NOTICE_LASTING,
            skin_originals_are_recorded(folder)
                ? _("Your skin is in %s. Repaint the copies there, or your originals, and it shows at once.")
                : _("Your skin is in %s. Save a picture there and it shows at once."),
            folder);
    free(id);
    free(folder);
}

static void leave(App *app, void *context)
{
    Workshop *workshop = context;
    app_close_screen(app);
    if (workshop->way_out != ACTION_BACK)
        app_do(app, workshop->way_out);
}

static bool workshop_act(App *app, void *state, Action action)
{
    Workshop *workshop = state;
    if (action == ACTION_BACK && workshop->art.pictures.wants_sheet) {
        workshop->art.pictures.wants_sheet = false;
        return true;
    }
    if (action == ACTION_BACK && workshop->art.shows_sheet &&
        !workbench_has_one_picture(&workshop->bench)) {
        workshop->art.shows_sheet = false;
        ARRAY_LAST(&app->screens).focus = FOCUS_ON_ART;
        return true;
    }
    bool leaves = action == ACTION_BACK || action == ACTION_TITLE ||
                  action == ACTION_CHOOSE_LEVEL || action == ACTION_NEW_LEVEL ||
                  action == ACTION_ARCADE || action == ACTION_ENDLESS || action == ACTION_DAILY ||
                  action == ACTION_OPEN || action == ACTION_MY_PACKS || action == ACTION_QUIT;
    if (!leaves || !workshop->bench.unsaved)
        return false;
    workshop->way_out = action;
    confirm_open_warily(app, _("Leave"), _("Leave without saving?"),
                        _("The pictures that you chose will be forgotten."), leave, workshop);
    return true;
}

static void role_heading(Ui *ui, Workshop *workshop, Rect row)
{
    Workbench *bench = &workshop->bench;
    adjusters_buttons(bench, ui, &row);
    Label role = role_label(offered_roles[bench->role]);
    Label heading =
        label(bench->plan->on_common_sheet ? _("Replace: %s") : _("Choose: %s"), role.text);
    TextStyle lettering = ui_bold(ui, 16, COLOR_ACCENT, ALIGN_LEFT);
    if (workshop->art.pictures.wants_sheet)
        canvas_text(ui->canvas, row, lettering, _("Choose the sheet"));
    else if (canvas_text_width(ui->canvas, lettering, heading.text) <= row.w)
        canvas_text(ui->canvas, row, lettering, heading.text);
    else
        ui_bold_text(ui, row, 13, COLOR_ACCENT, ALIGN_LEFT, role.text);
}

static void say_it_is_recognised(Ui *ui, Rect row)
{
    canvas_fill(ui->canvas, row, ROUNDING, ui->colors[COLOR_PANEL]);
    canvas_icon(ui->canvas, ICON_CHECK, cut_left(&row, TOOL_HEIGHT), 16, ui->colors[COLOR_GOOD]);
    ui_text(ui, row, 13, COLOR_TEXT, ALIGN_LEFT,
            _("This sheet is recognised. You can just save it."));
}

static void add_file(App *app, const char *path);

static void top_bar(App *app, Workshop *workshop, Rect bar)
{
    Ui *ui = &app->ui;
    Workbench *bench = &workshop->bench;
    const char *saving = _("Save and use");
    Rect save_place = next_from_right(&bar, ui_button_width(ui, ICON_SAVE, saving));
    Rect details = next_from_right(&bar, ui_button_width(ui, ICON_NONE, _("Details")));
    Rect sounds = next_from_right(&bar, ui_button_width(ui, ICON_NONE, _("Sounds")));
    Rect add = next_from_right(&bar, BUTTON_HEIGHT);
    if (rect_holds(add, ui->mouse_x, ui->mouse_y) || ui->focus == ui->stops.count)
        bench->hint =
            label("%s", _("Add a picture, an atlas or a sound, or drop one on the window."));
    if (ui_button(ui, add, ICON_PLUS, NULL, BUTTON_PLAIN))
        picker_open(app, _("Add a file"), PICK_ART_OR_SOUND, add_file);
    if (ui_button(ui, sounds, ICON_NONE, _("Sounds"), BUTTON_PLAIN))
        sound_roles_open(app, bench, NULL, add_file);
    if (ui_button(ui, details, ICON_NONE, _("Details"), BUTTON_PLAIN))
        details_open(app, bench);
    if (ui_button(ui, save_place, ICON_SAVE, saving, BUTTON_PRIMARY))
        workshop->wants_saving = true;
    if (ui_icon_button(ui, cut_right(&bar, BUTTON_HEIGHT), ACTION_UNDO,
                       BUTTON_QUIET | BUTTON_NO_FOCUS |
                           (bench->history.count ? 0 : BUTTON_DISABLED)))
        workbench_undo(bench);
    if (ui_button(ui, cut_left(&bar, BUTTON_HEIGHT), ICON_LEFT, NULL, BUTTON_QUIET))
        app_do(app, ACTION_BACK);
    bar_names(app, bar, string_or(bench->plan->name, bench->pack->title),
              bench->unsaved ? _("Not saved yet") : _("Skin workshop"));
}

/* What no widget has taken. */
static void shortcuts(Ui *ui, Workshop *workshop)
{
    ui_take(ui, ACTION_PASTE); /* which would go off to play a level */
    if (!ui->input.key || (ui->wants_text && !(ui->input.key->mod & KMOD_CTRL)))
        return;
    Action in_editor = bindings_action(ui->bindings, *ui->input.key, IN_EDITOR);
    if (in_editor == ACTION_SAVE)
        workshop->wants_saving = true;
    if (in_editor == ACTION_UNDO && !workshop->bench.takes_digits)
        workbench_undo(&workshop->bench);
    if (ui_take(ui, ACTION_DELETE))
        workbench_clear(&workshop->bench);
    int digit = ui_digit(ui);
    if (!workshop->bench.takes_digits && digit >= 1 && digit <= MAIN_ROLES)
        workshop->bench.role = digit - 1;
}

static void workshop_frame(App *app, void *state)
{
    Workshop *workshop = state;
    Workbench *bench = &workshop->bench;
    Ui *ui = &app->ui;
    canvas_fill(ui->canvas, ui->screen, 0,
                ui->colors[COLOR_BACKGROUND]); /* small print is lost on a backdrop */
    Rect body = ui->screen, bar = page_bar(app, &body), hints = cut_bottom(&body, HINT_HEIGHT);
    cut_top(&body, 6);
    cut_left(&body, 6);
    cut_right(&body, GAP + 2);
    Rect side = cut_left(&body, CLAMP(body.w * 0.36, 252, 480));
    cut_top(&body, 4);
    cut_left(&body, 4);
    if (bench->plan->on_common_sheet)
        say_it_is_recognised(ui, next_row(&body, TOOL_HEIGHT));
    Rect heading = next_row(&body, TOOL_HEIGHT);
    Rect adjusters = adjusters_cut_row(bench, &body);

    bench->hint = label("%s", _("Choose a role, then its picture."));
    workbench_hint_keys(
        bench, ui,
        label(_("Choose a role, then its picture.   ·   %s: next control   ·   %s: save"),
              bindings_prompt(ui->bindings, ACTION_FOCUS_NEXT).text,
              bindings_prompt(ui->bindings, ACTION_SAVE).text));
    bench->takes_digits = false;
    art_pane_frame(&workshop->art, bench, app, body);
    role_cards_frame(&workshop->cards, bench, app, &side);
    role_heading(ui, workshop, heading);
    adjusters_frame(&workshop->adjusters, bench, app, &workshop->art.cutter.view, adjusters);
    top_bar(app, workshop, bar);
    shortcuts(ui, workshop);
    if (!bench->takes_digits)
        bench->typed = 0;

    cut_left(&side, 4);
    cut_right(&side, 16);
    live_board_draw(bench, app, side);
    ui_text(ui, inset(hints, GAP, 0), 12, COLOR_MUTED, ALIGN_CENTER, bench->hint.text);
}

/* Saving waits for the tick, as it replaces the canvas that the widgets are using. */
static void workshop_tick(App *app, void *state)
{
    Workshop *workshop = state;
    if (!app_is_top(app, workshop))
        return;
    workbench_watch_files(&workshop->bench, app->now);
    if (workshop->bench.draft_is_stale) {
        workbench_make_draft(&workshop->bench, app);
        app_redraw(app);
    }
    if (!workshop->art.shows_sheet)
        picture_grid_tick(&workshop->art.pictures, workshop->bench.pack, app);
    if (workshop->wants_saving)
        save(app, workshop);
    workshop->wants_saving = false;
}

static Label workshop_title(void *state)
{
    const Workshop *workshop = state;
    return label("%s · %s", _("Skin workshop"),
                 role_label(offered_roles[workshop->bench.role]).text);
}

static void workshop_clear(void *state)
{
    Workshop *workshop = state;
    text_free(&workshop->adjusters.order.text);
    art_pane_free(&workshop->art);
    workbench_free(&workshop->bench);
}

static const ScreenType workshop_screen = {.frame = workshop_frame,
                                           .has_no_backdrop = true,
                                           .act = workshop_act,
                                           .tick = workshop_tick,
                                           .title = workshop_title,
                                           .clear = workshop_clear};

void workshop_open(App *app, const Route *route)
{
    Workbench bench;
    Error error;
    if (!workbench_open(&bench, route->text, &error)) {
        notify_error(app, &error);
        return;
    }
    Workshop *workshop = NEW(Workshop);
    workshop->bench = bench;
    art_pane_start(&workshop->art, &workshop->bench);
    /* Not the look of a mod that is being played beneath it. */
    app_open_screen(app, &workshop_screen, workshop)->world = string_or(app->world, NULL);
}

static void add_file(App *app, const char *path)
{
    Workshop *workshop = app_find_screen(app, &workshop_screen);
    Workbench *bench = &workshop->bench;
    Error error;
    const char *name = art_pack_add(bench->pack, path, &error);
    if (!name) {
        notify_error(app, &error);
        return;
    }
    bench->draft_is_stale = true;
    app_close_above(app, workshop);
    ARRAY_LAST(&app->screens).focus = FOCUS_ON_ART;
    art_pane_show_added(&workshop->art, bench, name);
    if (names_contain(&bench->pack->sounds, name))
        sound_roles_open(app, bench, name, add_file);
}

bool workshop_takes_file(App *app, const char *path)
{
    int shown = app->screens.count - 1;
    while (shown > 0 && app->screens.items[shown].type->overlay)
        shown--;
    if (shown < 0 || app->screens.items[shown].type != &workshop_screen)
        return false;
    Workshop *workshop = app->screens.items[shown].state;
    bool is_art = skin_is_image_name(path) || skin_is_media_name(path) || atlas_has_extension(path);
    if (!is_art && !workshop->bench.unsaved && skin_tell_contents(path) != CONTENTS_ART)
        return false; /* levels or a whole skin, and nothing is lost by opening them */
    add_file(app, path);
    return true;
}
