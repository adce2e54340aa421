#include "ui/screens/settings.h"

#include "ui/parts/page.h"
#include "ui/shell/preferences.h"

static const char *const switches[] = {N_("Off"), N_("On")};
static const char *const animations[] = {N_("Slow"), N_("Normal"), N_("Fast"), N_("Instant")};

/* A row without names is the language, or a percentage that goes in steps. */
static const struct {
    Setting setting;
    int step;
    const char *label;
    const char *const *names;
} rows[] = {
    {SETTING_ANIMATION, 1, N_("Animation"), animations},
    {SETTING_REDUCED_MOTION, 1, N_("Reduced motion"), switches},
    {SETTING_VOLUME, 10, N_("Volume"), NULL},
    {SETTING_MUSIC, 1, N_("Calm music"), switches},
    {SETTING_MUSIC_VOLUME, 10, N_("Music volume"), NULL},
    {SETTING_STUCK_WARNING, 1, N_("Warn me when I am stuck"), switches},
    {SETTING_DEAD_CELLS, 1, N_("Shade dead cells"), switches},
    {SETTING_WINNABLE_LIGHT, 1, N_("Show whether I can still win"), switches},
    {SETTING_SCALE, 25, N_("Interface scale"), NULL},
    {SETTING_FULL_SCREEN, 1, N_("Full screen"), switches},
    {SETTING_LANGUAGE, 1, N_("Language"), NULL},
};

static void settings_frame(App *app, void *state)
{
    (void)state;
    enum { ROWS = COUNT_OF(rows) + 2 }; /* the last two are buttons */
    Ui *ui = &app->ui;
    Rect body = ui->screen, bar = page_bar(app, &body);
    double row_height = MIN((body.h - 20) / ROWS, 50) - GAP;
    body = centred(body, 540, ROWS * (row_height + GAP) - GAP);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Rect row = next_row(&body, row_height);
        int value = app_setting(app, rows[i].setting);
        if (setting_info(rows[i].setting)->names)
            setting_chooser(app, row, rows[i].setting, translate(rows[i].label), rows[i].names);
        else
            preferences_set(app, rows[i].setting,
                            value + rows[i].step * ui_chooser(ui, row, translate(rows[i].label),
                                                              label("%d%%", value).text));
    }
    Rect buttons = next_row(&body, row_height);
    if (ui_button(ui, column_of(buttons, 0, 3), ICON_NONE, _("Change keys"), BUTTON_PLAIN))
        app_go(app, (Route){.kind = ROUTE_KEYS});
    action_button(app, column_of(buttons, 1, 3), ACTION_EXPORT, BUTTON_PLAIN);
    action_button(app, column_of(buttons, 2, 3), ACTION_IMPORT, BUTTON_PLAIN);
    action_button(app, column_of(body, 0, 2), ACTION_BACKUP, BUTTON_PLAIN);
    action_button(app, column_of(body, 1, 2), ACTION_RESTORE, BUTTON_PLAIN);
    page_title(app, bar, _("Settings"));
}

static const ScreenType settings_screen = {.context = IN_MENU, .frame = settings_frame};

void settings_open(App *app)
{
    if (!app_find_screen(app, &settings_screen))
        app_open_screen(app, &settings_screen, NEW(char));
}
