#include "ui/parts/page.h"

#include "ui/shell/preferences.h"

void action_button(App *app, Rect rect, Action action, int style)
{
    if (ui_key_button(&app->ui, rect, action, action_info(action)->icon, action_label(action),
                      style))
        app_do(app, action);
}

bool key_button_from_right(App *app, Rect *row, Action action, Icon icon, const char *text,
                           int style)
{
    Rect rect = next_from_right(row, ui_button_width(&app->ui, icon, text));
    return ui_key_button(&app->ui, rect, action, icon, text, style);
}

void action_icon(App *app, Rect rect, Action action, int style)
{
    if (ui_icon_button(&app->ui, rect, action, style))
        app_do(app, action);
}

Rect page_bar(App *app, Rect *screen)
{
    Rect bar = cut_top(screen, BAR_HEIGHT);
    canvas_fill(&app->canvas, bar, 0, app->ui.colors[COLOR_PANEL]);
    canvas_fill(&app->canvas, (Rect){.x = bar.x, .y = screen->y - 1, .w = bar.w, .h = 1}, 0,
                color_fade(app->ui.colors[COLOR_TEXT], 0.1));
    return inset(bar, GAP + 2, (BAR_HEIGHT - BUTTON_HEIGHT) / 2.0);
}

void page_title(App *app, Rect bar, const char *title)
{
    if (ui_key_button(&app->ui, cut_left(&bar, BUTTON_HEIGHT), ACTION_BACK, ICON_LEFT, NULL,
                      BUTTON_QUIET))
        app_close_screen(app);
    ui_heading_text(&app->ui, inset(bar, 10, 0), 20, COLOR_TEXT, ALIGN_LEFT, title);
}

void setting_chooser(App *app, Rect rect, Setting setting, const char *name,
                     const char *const *names)
{
    int value = app_setting(app, setting), count = setting_info(setting)->high + 1;
    const char *shown = setting == SETTING_LANGUAGE
                            ? translate_language_name(setting_info(setting)->names[value])
                            : translate(names[value]);
    int change = ui_chooser(&app->ui, rect, name, shown);
    if (change)
        preferences_set(app, setting, (value + change + count) % count);
}
