/* The loop and the stack of screens. */
#include "ui/app.h"

#include "base/system.h"
#include "ui/notices.h"
#include "ui/saving.h"

#include <math.h>

static const double frame_seconds = 1.0 / 60, repeat_seconds = 0.085;

void app_open_screen(App *app, const ScreenType *type, void *state)
{
    ARRAY_PUSH(&app->screens, (Screen){type, state, 0});
    app->ui.held = 0;
    app->stale = true;
}

/* A screen often closes itself, so its state lives until the input has been dealt with. */
void app_close_screen(App *app)
{
    if (app->screens.count <= 1)
        return;
    ARRAY_PUSH(&app->closed, app->screens.items[--app->screens.count]);
    app->ui.held = 0;
    app->stale = true;
}

void app_close_to_title(App *app)
{
    while (app->screens.count > 1)
        app_close_screen(app);
}

void app_free_closed(App *app)
{
    for (int i = 0; i < app->closed.count; i++) {
        Screen screen = app->closed.items[i];
        if (screen.type->close)
            screen.type->close(app, screen.state);
        free(screen.state);
    }
    app->closed.count = 0;
}

void *app_find_screen(App *app, const ScreenType *type)
{
    for (int i = app->screens.count - 1; i >= 0; i--)
        if (app->screens.items[i].type == type)
            return app->screens.items[i].state;
    return NULL;
}

bool app_is_top(const App *app, const void *state)
{
    return ARRAY_LAST(&app->screens).state == state;
}

static void measure(App *app)
{
    SDL_Rect all = {0};
    SDL_GetRendererOutputSize(app->window.renderer, &all.w, &all.h);
    app->canvas.scale = window_scale(&app->window, app_setting(app, SETTING_SCALE));
    app->ui.screen = canvas_logical(&app->canvas, all);
}

/* Returns the action if nothing on the screen took it. */
static Action run_screen(App *app, int index, Input input)
{
    Screen screen = app->screens.items[index];
    ui_begin(&app->ui, input, screen.focus, index == app->screens.count - 1);
    screen.type->frame(app, screen.state);
    ui_end(&app->ui);
    if (index < app->screens.count && app->screens.items[index].state == screen.state)
        app->screens.items[index].focus = app->ui.focus;
    return app->ui.input.action;
}

static bool offer(App *app, Action action)
{
    Screen top = ARRAY_LAST(&app->screens);
    return top.type->act && top.type->act(app, top.state, action);
}

void app_do(App *app, Action action)
{
    if (!offer(app, action))
        app_do_everywhere(app, action);
    app->stale = true;
}

void app_input(App *app, Input input)
{
    measure(app);
    app->canvas.dry = true;
    app->ui.input = input;
    if (!(input.pressed && notices_dismiss(app)) && !(input.action && offer(app, input.action))) {
        Action left_over = run_screen(app, app->screens.count - 1, input);
        if (left_over)
            app_do_everywhere(app, left_over);
    }
    app_free_closed(app);
    /* The next key may arrive before the next frame, and must find the right field ready. */
    if (!input.moved)
        run_screen(app, app->screens.count - 1, (Input){0});
    text_input_follow(&app->text_input, &app->ui, window_density(&app->window));
    app->stale = true;
}

void app_draw(App *app)
{
    app->stale = false;
    app->drawn_at = app->now;
    measure(app);
    app->canvas.dry = false;
    SDL_Color background = app->skin->colors[COLOR_BACKGROUND];
    SDL_SetRenderDrawColor(app->window.renderer, background.r, background.g, background.b, 255);
    SDL_RenderClear(app->window.renderer);
    int top = app->screens.count - 1, base = top;
    while (app->screens.items[base].type->overlay)
        base--;
    if (base != top)
        run_screen(app, base, (Input){0});
    run_screen(app, top, (Input){0});
    saving_draw_mark(app);
    notices_draw(app);
    SDL_RenderPresent(app->window.renderer);
    canvas_end_frame(&app->canvas);
}

static void update_title(App *app)
{
    int index = app->screens.count - 1;
    while (index > 0 && !app->screens.items[index].type->title)
        index--;
    Screen screen = app->screens.items[index];
    window_set_title(&app->window,
                     index ? label("%s — Boxman", screen.type->title(app, screen.state).text).text
                           : "Boxman");
}

static void pass_time(App *app)
{
    if (app->held.action && app->now >= app->held.next) {
        app->held.next = app->now + repeat_seconds;
        app_input(app, (Input){.action = app->held.action, .repeated = true});
    }
    if (app->held.action)
        app_wake_at(app, app->held.next);
    for (int i = 0; i < app->screens.count; i++)
        if (app->screens.items[i].type->tick)
            app->screens.items[i].type->tick(app, app->screens.items[i].state);
    app_free_closed(app);
    tasks_sweep(&app->tasks);
    notices_expire(app);
    saving_tick(app);
    app_watch_skin(app);
    app_save_settings_if_due(app);
}

/* Not from an action: this makes SDL read events, which pump.h explains is unsafe there. */
static void follow_full_screen_setting(App *app)
{
    bool wanted = app_setting(app, SETTING_FULL_SCREEN);
    if (wanted != app->full_screen)
        SDL_SetWindowFullscreen(app->window.handle, wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    app->full_screen = wanted;
}

void app_turn(App *app, bool may_sleep)
{
    double wait = may_sleep ? ceil((app->wake_at - system_seconds()) * 1000) : 0;
    app->wake_at = INFINITY;
    pump_events(app, (int)CLAMP(wait, 0, 1000));
    follow_full_screen_setting(app);
    pass_time(app);
    update_title(app);
    if (app->stale && (!may_sleep || app->now >= app->drawn_at + frame_seconds * 0.9))
        app_draw(app);
    text_input_follow(&app->text_input, &app->ui, window_density(&app->window));
    if (app->stale)
        app_wake_at(app, app->drawn_at + frame_seconds * 0.95);
    /* After the first frame, because looking for gamepads can be slow. */
    app_wake_at(app, gamepads_poll(&app->gamepads, app->now));
}

void app_redraw(App *app)
{
    app->stale = true;
}

void app_wake_at(App *app, double time)
{
    app->wake_at = MIN(app->wake_at, time);
}
