#include "ui/parts/waiting.h"

#include "ui/parts/dialogs.h"

enum { WIDTH = 380, NARROW = 340, LINE = 24, BAR = 8 };
static const double refresh_seconds = 0.05;

static void waiting_frame(App *app, void *state)
{
    const Waiting *waiting = state;
    Ui *ui = &app->ui;
    if (waiting->must_end) {
        ui_text(ui, ui_dialog(ui, waiting->title, WIDTH, LINE), 14, COLOR_MUTED, ALIGN_LEFT,
                _("This takes a moment."));
        return;
    }
    Rect content = waiting->percent
                       ? ui_dialog(ui, waiting->title, WIDTH, BAR + LINE + BUTTON_HEIGHT)
                       : ui_dialog(ui, waiting->title, NARROW, BUTTON_HEIGHT);
    if (waiting->percent)
        ui_progress_bar(ui, cut_top(&content, BAR), *waiting->percent / 100.0);
    Rect buttons = cut_bottom(&content, BUTTON_HEIGHT);
    dialog_cancel(app, cut_right(&buttons, ui_button_width(ui, ICON_NONE, _("Cancel"))));
}

static bool waiting_act(App *app, void *state, Action action)
{
    (void)app;
    return ((Waiting *)state)->must_end && action != ACTION_QUIT;
}

static void waiting_tick(App *app, void *state)
{
    const Waiting *waiting = state;
    if (!app_is_top(app, state))
        return;
    if (task_result(waiting->task)) {
        app_close_screen(app);
        waiting->ended(app, waiting->task);
    } else if (waiting->percent) {
        app->stale |= app->now >= app->drawn_at + refresh_seconds;
        app_wake_at(app, app->now + refresh_seconds);
    }
}

static void waiting_clear(void *state)
{
    task_drop(&((Waiting *)state)->task);
}

void waiting_open(App *app, Waiting waiting)
{
    static const ScreenType screen = {.overlay = true,
                                      .frame = waiting_frame,
                                      .act = waiting_act,
                                      .tick = waiting_tick,
                                      .clear = waiting_clear};
    Waiting *state = NEW(Waiting);
    *state = waiting;
    app_open_screen(app, &screen, state);
}
