#include "ui/screens/settings.h"

#include "ui/parts/page.h"
#include "ui/shell/preferences.h"

enum { WIDEST = 820, TALLEST = 480, HEADING = 26, BUTTONS_ROOM = 100 };

static const char *const animations[] = {N_("Slow"), N_("Normal"), N_("Fast"), N_("Instant")};

typedef struct {
    Setting setting;
    const char *label;
    const char *heading;      /* of the group that it begins */
    int step;                 /* of a percentage */
    const char *const *names; /* of a choice; any other row but the language is a switch */
} SettingRow;

static const SettingRow rows[] = {
    {SETTING_ANIMATION, N_("Animation"), .heading = N_("Motion"), .names = animations},
    {SETTING_REDUCED_MOTION, N_("Reduced motion")},
    {SETTING_VOLUME, N_("Volume"), .heading = N_("Sound"), .step = 10},
    {SETTING_MUSIC, N_("Calm music")},
    {SETTING_MUSIC_VOLUME, N_("Music volume"), .step = 10},
    {SETTING_STUCK_WARNING, N_("Warn me when I am stuck"), .heading = N_("A helping hand")},
    {SETTING_DEAD_CELLS, N_("Shade where a box is lost")},
    {SETTING_WINNABLE_LIGHT, N_("Show whether I can still win")},
    {SETTING_SCALE, N_("Interface scale"), .heading = N_("Screen"), .step = 25},
    {SETTING_FULL_SCREEN, N_("Full screen")},
    {SETTING_LANGUAGE, N_("Language")},
};

static int rows_on_the_left(void)
{
    int count = 0;
    while (rows[count].setting != SETTING_STUCK_WARNING)
        count++;
    return count;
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
    int left = rows_on_the_left(), longer = MAX(left, COUNT_OF(rows) - left);
    double step = (body.h - 2 * HEADING - GAP) / (longer + 2), height = step - 6;
    Rect buttons = cut_bottom(&body, 2 * step), column = column_of(body, 0, 2);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (i == left)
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
