#include "ui/screens/endless.h"

#include "play/campaign/endless.h"
#include "ui/parts/page.h"

static void waiting_frame(App *app, void *state)
{
    (void)state;
    Rect content = ui_dialog(&app->ui, _("Making a level…"), 340, BUTTON_HEIGHT);
    if (key_button_from_right(app, &content, ACTION_BACK, ICON_NONE, _("Cancel"), BUTTON_PLAIN))
        app_close_screen(app);
}

static void waiting_tick(App *app, void *state)
{
    const Task *order = *(Task **)state;
    if (!task_result(order) || !app_is_top(app, state))
        return;
    app_close_screen(app);
    Error trouble = {0};
    Pack *pack = endless_deliver(&app->library, order, &trouble);
    if (*trouble.message)
        notice_problem(&app->notices, trouble.message);
    if (pack)
        app_go(app, (Route){.kind = ROUTE_PLAY,
                            .pack = pack,
                            .index = pack->collection->entries.count - 1});
}

static void waiting_close(App *app, void *state)
{
    (void)app;
    task_drop(state);
}

static void wait_for(App *app, Series series)
{
    static const ScreenType screen = {.context = IN_MENU,
                                      .overlay = true,
                                      .frame = waiting_frame,
                                      .tick = waiting_tick,
                                      .close = waiting_close};
    Task **task = NEW(Task *);
    *task = endless_order(&app->tasks, series);
    app_open_screen(app, &screen, task);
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
        app_go(app, (Route){.kind = ROUTE_PLAY, .pack = pack, .index = index});
    else
        wait_for(app, series);
}

static void choice_frame(App *app, void *state)
{
    (void)state;
    Ui *ui = &app->ui;
    Rect content = ui_dialog(ui, action_label(ACTION_ENDLESS), 440, 2 * BUTTON_HEIGHT + 78);
    Rect last_row = cut_bottom(&content, BUTTON_HEIGHT);
    canvas_paragraph(ui->canvas, cut_top(&content, 48), ui_style(ui, 14, COLOR_MUTED, ALIGN_LEFT),
                     _("New levels for as long as you like, sorted by a computed rating."));
    Rect row = cut_top(&content, 52);
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++)
        if (ui_button(ui, column_of(row, (int)difficulty, DIFFICULTY_COUNT), ICON_NONE,
                      translate(difficulty_name(difficulty)), BUTTON_PRIMARY))
            start(app, (Series)difficulty);
    if (key_button_from_right(app, &last_row, ACTION_BACK, ICON_NONE, _("Cancel"), BUTTON_PLAIN))
        app_close_screen(app);
}

void endless_open(App *app)
{
    static const ScreenType screen = {.context = IN_MENU, .overlay = true, .frame = choice_frame};
    app_open_screen(app, &screen, NEW(char));
}
