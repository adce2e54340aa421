#include "ui/screens/endless.h"

#include "play/campaign/endless.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/waiting.h"

static void play_new_level(App *app, const Task *order)
{
    Error trouble = {0};
    Pack *pack = endless_deliver(&app->library, order, &trouble);
    if (*trouble.message)
        notify_error(app, &trouble);
    if (pack)
        app_go_to_level(app, ROUTE_PLAY, pack, pack->collection->entries.count - 1);
}

static void wait_for(App *app, Series series)
{
    Task *task = app->endless_orders[series];
    app->endless_orders[series] = NULL;
    endless_hurry(&app->tasks, series, &task);
    waiting_open(app,
                 (Waiting){.title = _("Making a level…"), .task = task, .ended = play_new_level});
}

void endless_open_next(App *app, const Route *route)
{
    wait_for(app, endless_series_of(route->pack));
}

static void start(App *app, Series series)
{
    int index;
    Pack *pack = endless_find(&app->library, app->progress, series, &index);
    if (pack)
        app_go_to_level(app, ROUTE_PLAY, pack, index);
    else
        wait_for(app, series);
}

static void choice_frame(App *app, void *state)
{
    (void)state;
    Ui *ui = &app->ui;
    Rect content = ui_dialog(ui, action_label(ACTION_ENDLESS), 500, 2 * BUTTON_HEIGHT + 78);
    Rect last_row = cut_bottom(&content, BUTTON_HEIGHT);
    canvas_paragraph(ui->canvas, cut_top(&content, 48), ui_style(ui, 14, COLOR_MUTED, ALIGN_LEFT),
                     _("New levels for as long as you like, sorted by a computed rating."));
    Rect row = cut_top(&content, 52);
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++)
        if (ui_button(ui, column_of(row, (int)difficulty, DIFFICULTY_COUNT), ICON_NONE,
                      translate(difficulty_name(difficulty)), BUTTON_PRIMARY))
            start(app, (Series)difficulty);
    dialog_cancel(app, cut_right(&last_row, ui_button_width(ui, ICON_NONE, _("Cancel"))));
}

void endless_open(App *app)
{
    static const ScreenType screen = {.overlay = true, .frame = choice_frame};
    app_open_screen(app, &screen, NEW(char));
    /* The levels are made while the player chooses. */
    for (Series series = 0; series < DIFFICULTY_COUNT; series++) {
        int index;
        if (!endless_find(&app->library, app->progress, series, &index))
            endless_order(&app->tasks, series, &app->endless_orders[series]);
    }
}
