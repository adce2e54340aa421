#include "ui/screens/settings.h"

#include "ui/kit/scroll.h"
#include "ui/parts/page.h"
#include "ui/shell/preferences.h"

enum {
    VERSION_WIDTH = 110,
    WIDEST = 620,
    HEADING = 28,
    ROW = BUTTON_HEIGHT + GAP,
    NOTE = 30,
    BUTTON_ROWS = 3
};

static const char *const animations[] = {N_("Slow"), N_("Normal"), N_("Fast"), N_("Instant")};
static const char *const repeats[] = {N_("Normal"), N_("Slow"), N_("Off")};
static const char *const paths[] = {N_("Fewest pushes"), N_("Fewest moves")};

typedef struct {
    Setting setting;
    const char *label;
    const char *heading;      /* of the group that it begins */
    int step;                 /* of a percentage */
    const char *const *names; /* of a choice; any other row but the language is a switch */
} SettingRow;

static const SettingRow rows[] = {
    {SETTING_SCALE, N_("Interface scale"), .heading = N_("Screen"), .step = 25},
    {SETTING_HIGH_CONTRAST, N_("High contrast")},
    {SETTING_FULL_SCREEN, N_("Full screen")},
    {SETTING_LANGUAGE, N_("Language")},
    {SETTING_ANIMATION, N_("Animation"), .heading = N_("Motion"), .names = animations},
    {SETTING_REDUCED_MOTION, N_("Reduced motion")},
    {SETTING_KEY_REPEAT, N_("Repeat a held key"), .names = repeats},
    {SETTING_VOLUME, N_("Volume"), .heading = N_("Sound"), .step = 10},
    {SETTING_MUSIC, N_("Calm music")},
    {SETTING_MUSIC_VOLUME, N_("Music volume"), .step = 10},
    {SETTING_STUCK_WARNING, N_("Warn me when I am stuck"), .heading = N_("A helping hand")},
    {SETTING_DEAD_CELLS, N_("Shade where a box is lost")},
    {SETTING_WINNABLE_LIGHT, N_("Show whether I can still win")},
    {SETTING_MOUSE_PATHS, N_("Path of a box"), .heading = N_("With the mouse"), .names = paths},
    {SETTING_GO_THROUGH, N_("Walk through boxes, and put them back")},
};

/* What 100% gives, before fingers raise it. */
static double natural_scale(const App *app)
{
    Window without_fingers = app->window;
    without_fingers.least_scale = 0;
    return window_scale(&without_fingers, 100);
}

bool settings_scale_is_limited(const App *app)
{
    static const double rounding = 0.125; /* a scale goes in eighths */
    int percent = app_setting(app, SETTING_SCALE);
    double wanted = natural_scale(app) * percent / 100;
    return window_scale(&app->window, percent) <= wanted - rounding;
}

static void setting_row(App *app, Rect rect, const SettingRow *row)
{
    const char *name = translate(row->label);
    int value = app_setting(app, row->setting);
    if (row->step) {
        int change = ui_chooser(&app->ui, rect, name, label("%d%%", value).text);
        preferences_set(app, row->setting, value + row->step * change);
    } else if (row->names || row->setting == SETTING_LANGUAGE) {
        setting_chooser(app, rect, row->setting, name, row->names);
    } else if (ui_switch(&app->ui, rect, name, value)) {
        preferences_set(app, row->setting, !value);
    }
}

static double list_height(const App *app)
{
    double height = BUTTON_ROWS * ROW + GAP + (settings_scale_is_limited(app) ? NOTE : 0);
    for (int i = 0; i < COUNT_OF(rows); i++)
        height += ROW + (rows[i].heading ? HEADING : 0);
    return height;
}

static void scale_note(App *app, Rect note)
{
    Ui *ui = &app->ui;
    canvas_icon(ui->canvas, ICON_WARNING, cut_left(&note, 30), 16, ui->colors[COLOR_ACCENT]);
    ui_text(ui, note, 13, COLOR_TEXT, ALIGN_LEFT,
            label(_("The window is too small for %d%%, so %d%% is used."),
                  app_setting(app, SETTING_SCALE),
                  (int)(100 * app->canvas.scale / natural_scale(app)))
                .text);
}

static void buttons(App *app, Rect room)
{
    if (ui_button(&app->ui, next_row(&room, BUTTON_HEIGHT), ICON_NONE, _("Change keys"),
                  BUTTON_PLAIN))
        app_go(app, (Route){.kind = ROUTE_KEYS});
    Rect solutions = next_row(&room, BUTTON_HEIGHT), backups = next_row(&room, BUTTON_HEIGHT);
    action_button(app, column_of(solutions, 0, 2), ACTION_EXPORT, BUTTON_PLAIN);
    action_button(app, column_of(solutions, 1, 2), ACTION_IMPORT, BUTTON_PLAIN);
    action_button(app, column_of(backups, 0, 2), ACTION_BACKUP, BUTTON_PLAIN);
    action_button(app, column_of(backups, 1, 2), ACTION_RESTORE, BUTTON_PLAIN);
}

static void settings_frame(App *app, void *state)
{
    (void)state;
    Ui *ui = &app->ui;
    Rect body = ui->screen, bar = page_bar(app, &body);
    double height = list_height(app);
    body = centred(body, MIN(body.w - 2 * GAP, WIDEST), MIN(body.h - 2 * GAP, height + 2 * GAP));
    ui_panel(ui, body);
    Rect list = scroll_begin(ui, inset(body, 20, GAP), height);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].heading)
            ui_bold_text(ui, inset(cut_top(&list, HEADING), 4, 0), 14, COLOR_MUTED, ALIGN_LEFT,
                         translate(rows[i].heading));
        setting_row(app, next_row(&list, BUTTON_HEIGHT), &rows[i]);
        if (rows[i].setting == SETTING_SCALE && settings_scale_is_limited(app))
            scale_note(app, next_row(&list, NOTE - GAP));
    }
    cut_top(&list, GAP);
    buttons(app, list);
    scroll_end(ui);
    ui_text(ui, next_from_right(&bar, VERSION_WIDTH), 13, COLOR_MUTED, ALIGN_RIGHT,
            "Boxman " BOXMAN_VERSION);
    page_title(app, bar, _("Settings"));
}

static const ScreenType settings_screen = {.frame = settings_frame};

void settings_open(App *app)
{
    if (!app_find_screen(app, &settings_screen))
        app_open_screen(app, &settings_screen, NEW(char));
}
