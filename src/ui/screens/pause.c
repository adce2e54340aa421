#include "ui/screens/pause.h"

static void item(App *app, Rect rect, Action action, int style)
{
    if (!ui_button(&app->ui, rect, action_info(action)->icon, action_label(action),
                   style | BUTTON_LEFT))
        return;
    if (action != ACTION_QUIT)
        app_close_screen(app);
    app_do(app, action);
}

static void pause_frame(App *app, void *state)
{
    (void)state;
    enum { ROW = 58, SMALL_ROWS = 9, HEIGHT = 5 * (ROW + GAP) - GAP };
    static const Action main_items[] = {ACTION_RESTART, ACTION_CHOOSE_LEVEL, ACTION_HELP,
                                        ACTION_QUIT};
    static const Action more_items[] = {
        ACTION_HINT,       ACTION_SHOW_SOLUTION, ACTION_SOLUTIONS, ACTION_BOOKMARKS,
        ACTION_VARIATIONS, ACTION_REVERSE,       ACTION_TURN_VIEW, ACTION_MIRROR_VIEW,
        ACTION_EDIT,       ACTION_NEW_LEVEL,     ACTION_COPY,      ACTION_OPEN,
        ACTION_PASTE,      ACTION_EXPORT,        ACTION_IMPORT,    ACTION_SKINS,
        ACTION_SETTINGS,   ACTION_TITLE,
    };
    Ui *ui = &app->ui;
    Rect more = ui_dialog(ui, _("Paused"), 600, HEIGHT), column = cut_left(&more, 180);
    if (ui_button(ui, next_row(&column, ROW), ICON_PLAY, _("Continue"),
                  BUTTON_PRIMARY | BUTTON_LEFT))
        app_close_screen(app);
    for (int i = 0; i < COUNT_OF(main_items); i++)
        item(app, next_row(&column, ROW), main_items[i], BUTTON_PLAIN);

    canvas_fill(ui->canvas, centred(cut_left(&more, 2 * PADDING), 1, more.h), 0,
                ui->colors[COLOR_BUTTON]);
    for (int i = 0; i < COUNT_OF(more_items); i++) {
        Rect place = column_of(more, i / SMALL_ROWS, 2);
        place.h /= SMALL_ROWS;
        place.y += i % SMALL_ROWS * place.h;
        item(app, inset(place, 0, 2), more_items[i], BUTTON_QUIET);
    }
}

static const ScreenType pause_screen = {.context = IN_MENU, .overlay = true, .frame = pause_frame};

void pause_open(App *app)
{
    app_open_screen(app, &pause_screen, NEW(char));
}
