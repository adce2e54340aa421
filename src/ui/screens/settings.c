#include "ui/screens/settings.h"

#include "ui/parts/page.h"
#include "ui/shell/preferences.h"

enum { WIDEST = 820, TALLEST = 480, HEADING = 26, ROWS_A_COLUMN = 6, BUTTONS_ROOM = 100 };

static const char *const animations[] = {N_("Slow"), N_("Normal"), N_("Fast"), N_("Instant")};

typedef struct {
    const char *heading; /* of the group that it begins */
    Setting setting;
    const char *label;
    int step;                 /* of a percentage */
    const char *const *names; /* of a choice; any other row but the language is a switch */
} Row;

static const Row rows[] = {
    {.heading = N_("Motion"),
     .setting = SETTING_ANIMATION,
     .label = N_("Animation"),
     .names = animations},
    {.setting = SETTING_REDUCED_MOTION, .label = N_("Reduced motion")},
    {.heading = N_("Sound"), .setting = SETTING_VOLUME, .label = N_("Volume"), .step = 10},
    {.setting = SETTING_MUSIC, .label = N_("Calm music")},
    {.setting = SETTING_MUSIC_VOLUME, .label = N_("Music volume"), .step = 10},
    {.heading = N_("A helping hand"),
     .setting = SETTING_STUCK_WARNING,
     .label = N_("Warn me when I am stuck")},
    {.setting = SETTING_DEAD_CELLS, .label = N_("Shade where a box is lost")},
    {.setting = SETTING_WINNABLE_LIGHT, .label = N_("Show whether I can still win")},
    {.heading = N_("Screen"), .setting = SETTING_SCALE, .label = N_("Interface scale"), .step = 25},
    {.setting = SETTING_FULL_SCREEN, .label = N_("Full screen")},
    {.setting = SETTING_LANGUAGE, .label = N_("Language")},
};
enum { FIRST_ON_THE_RIGHT = 5 };

/* Returns whether it was thrown. */
static bool switch_row(Ui *ui, Rect rect, const char *name, bool on)
{
    enum { WIDTH = 38, HEIGHT = 20 };
    Touch touch = ui_touch(ui, rect, true);
    const SDL_Color *colors = ui->colors;
    canvas_fill(ui->canvas, rect, ROUNDING,
                color_mix(colors[COLOR_PANEL], colors[COLOR_BUTTON],
                          touch.hovered || touch.focused ? 1 : 0.4));
    if (touch.focused)
        ui_focus_ring(ui, rect);
    Rect row = inset(rect, 14, 0), track = centred(next_from_right(&row, WIDTH), WIDTH, HEIGHT);
    ui_text(ui, row, 14, COLOR_TEXT, ALIGN_LEFT, name);
    canvas_fill(ui->canvas, track, HEIGHT,
                on ? colors[COLOR_ACCENT] : color_fade(colors[COLOR_MUTED], 0.3));
    Rect knob = on ? cut_right(&track, HEIGHT) : cut_left(&track, HEIGHT);
    canvas_fill(ui->canvas, inset(knob, 3, 3), HEIGHT,
                on ? ui_ink_on(colors[COLOR_ACCENT]) : colors[COLOR_MUTED]);
    if (!touch.focused)
        return touch.clicked;
    return touch.clicked || ui_take(ui, ACTION_CONFIRM) || ui_take(ui, ACTION_LEFT) ||
           ui_take(ui, ACTION_RIGHT);
}

static void setting_row(App *app, Rect rect, const Row *row)
{
    const char *name = translate(row->label);
    int value = app_setting(app, row->setting);
    if (row->step) {
        int change = ui_chooser(&app->ui, rect, name, label("%d%%", value).text);
        preferences_set(app, row->setting, value + row->step * change);
    } else if (row->names || row->setting == SETTING_LANGUAGE) {
        setting_chooser(app, rect, row->setting, name, row->names);
    } else if (switch_row(&app->ui, rect, name, value)) {
        preferences_set(app, row->setting, !value);
    }
}

/* Left and Right change a value, so Up and Down must lead from one column into the other. */
static void walk_the_rows(Ui *ui)
{
    if (ui->focus < COUNT_OF(rows) && ui_take(ui, ACTION_DOWN))
        ui->focus++;
    if (ui->focus > 0 && ui->focus <= COUNT_OF(rows) && ui_take(ui, ACTION_UP))
        ui->focus--;
}

static void settings_frame(App *app, void *state)
{
    (void)state;
    Ui *ui = &app->ui;
    Rect body = ui->screen, bar = page_bar(app, &body);
    body = inset(body, 0, GAP);
    body = centred(body, MIN(body.w - 2 * GAP, WIDEST), MIN(body.h, TALLEST));
    ui_panel(ui, body);
    body = inset(body, 14, 10);
    double step = (body.h - 2 * HEADING - GAP) / (ROWS_A_COLUMN + 2), height = step - 6;
    Rect buttons = cut_bottom(&body, 2 * step), column = column_of(body, 0, 2);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (i == FIRST_ON_THE_RIGHT)
            column = column_of(body, 1, 2);
        if (rows[i].heading)
            ui_bold_text(ui, inset(cut_top(&column, HEADING), 4, 0), 14, COLOR_MUTED, ALIGN_LEFT,
                         translate(rows[i].heading));
        setting_row(app, inset(cut_top(&column, step), 0, 3), &rows[i]);
    }
    Rect first = centred(cut_top(&buttons, step), buttons.w, height),
         second = centred(buttons, buttons.w, height);
    if (ui_button(ui, column_of(first, 0, 3), ICON_NONE, _("Change keys"), BUTTON_PLAIN))
        app_go(app, (Route){.kind = ROUTE_KEYS});
    action_button(app, column_of(first, 1, 3), ACTION_EXPORT, BUTTON_PLAIN);
    action_button(app, column_of(first, 2, 3), ACTION_IMPORT, BUTTON_PLAIN);
    action_button(app, column_of(second, 0, 2), ACTION_BACKUP, BUTTON_PLAIN);
    action_button(app, column_of(second, 1, 2), ACTION_RESTORE, BUTTON_PLAIN);
    page_title(app, bar, _("Settings"));
    walk_the_rows(ui);
}

static const ScreenType settings_screen = {.frame = settings_frame, .notice_floor = BUTTONS_ROOM};

void settings_open(App *app)
{
    if (!app_find_screen(app, &settings_screen))
        app_open_screen(app, &settings_screen, NEW(char));
}
