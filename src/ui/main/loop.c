/* One turn of the loop reads the events, lets time pass, and draws if anything has changed.
 *
 * A screen's frame function both takes input and draws. For each input it is run "dry", with the
 * canvas drawing nothing, and for each picture it is run again with no input. A screen never opens
 * another kind of screen itself: it queues a Route, and settle() follows the queue and frees the
 * closed screens once no screen's function is running. */
#include "ui/main/loop.h"

#include "base/system.h"
#include "ui/main/commands.h"
#include "ui/main/routing.h"
#include "ui/platform/fade.h"
#include "ui/shell/background_job.h"
#include "ui/shell/current_skin.h"
#include "ui/shell/preferences.h"
#include "ui/shell/saving.h"

#include <math.h>

static const double frame_seconds = 1.0 / 60, repeat_seconds = 0.085, slow_repeat_seconds = 0.35;
static const double release_interval = 0.4, release_lasts = 2; /* after the last frame */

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
    app->ui.scroll = screen.scroll;
    ui_begin(&app->ui, input, screen.focus, index == app->screens.count - 1);
    screen.type->frame(app, screen.state);
    reach_draw(&app->reach, &app->ui);
    ui_end(&app->ui);
    if (index < app->screens.count && app->screens.items[index].state == screen.state) {
        app->screens.items[index].focus = app->ui.focus;
        app->screens.items[index].scroll = app->ui.scroll;
    }
    return app->ui.input.action;
}

void loop_ready_top(App *app)
{
    Screen *top = &ARRAY_LAST(&app->screens);
    if (!top->refreshed && top->type->refresh)
        top->type->refresh(app, top->state);
    top->refreshed = true;
    current_skin_follow_screens(app);
}

/* Follows what the screens have asked for. */
static void settle(App *app)
{
    routing_follow_queue(app);
    app_free_closed(app);
    loop_ready_top(app);
}

static void deliver(App *app, Input input)
{
    if (reach_take(&app->reach, &app->ui, &input) ||
        screen_keyboard_take(&app->screen_keyboard, &app->ui, &input))
        return;
    app->ui.input = input;
    if (input.pressed && notices_dismiss(&app->notices, &app->ui))
        return;
    if (input.action && routing_offer(app, input.action))
        return;
    Action left_over = run_screen(app, app->screens.count - 1, input);
    if (left_over)
        commands_do(app, left_over);
}

void loop_input(App *app, Input input)
{
    motion_stir(&app->motion, app->now);
    measure(app);
    app->canvas.dry = true;
    if (input.key || input.pressed)
        app->bindings.pad.in_use = false;
    deliver(app, input);
    reach_after_input(&app->reach, &app->ui);
    settle(app);
    /* The next key may arrive before the next frame, and must find the right field ready. */
    if (!input.moved)
        run_screen(app, app->screens.count - 1, (Input){0});
    text_input_follow(&app->text_input, &app->ui, window_density(&app->window));
    app->stale = true;
}

void loop_draw(App *app)
{
    app->stale = false;
    app->drawn_at = app->now;
    measure(app);
    app->canvas.dry = false;
    motion_begin_frame(&app->motion);
    double fading =
        fade_begin_frame(app->fade, app->now, !app_setting(app, SETTING_REDUCED_MOTION));
    int top = app->screens.count - 1, base = top;
    while (app->screens.items[base].type->overlay)
        base--;
    if (app->screens.items[base].type->has_no_backdrop)
        tiles_draw_no_backdrop(app->tiles, app->window.renderer);
    else
        tiles_draw_backdrop(app->tiles, app->window.renderer, &app->motion.clock);
    if (base != top)
        run_screen(app, base, (Input){0});
    app->ui.unsettled = fading;
    run_screen(app, top, (Input){0});
    app->ui.unsettled = 0;
    screen_keyboard_draw(&app->screen_keyboard, &app->ui);
    saving_draw_mark(app);
    app->notices.floor = app->screens.items[top].type->notice_floor;
    notices_draw(&app->notices, &app->ui);
    fade_end_frame(app->fade);
    app->stale |= fading > 0;
    SDL_RenderPresent(app->window.renderer);
    canvas_end_frame(&app->canvas);
    tiles_end_frame(app->tiles);
    app->canvas.dry = true;
}

static void update_title(App *app)
{
    int index = app->screens.count - 1;
    while (index > 0 && !app->screens.items[index].type->title)
        index--;
    Screen screen = app->screens.items[index];
    window_set_title(&app->window,
                     index ? label("%s — Boxman", screen.type->title(screen.state).text).text
                           : "Boxman");
}

/* A key counts as held only if it was still down in a reading of the events that began after its
 * time was up. Otherwise a stall before its release was read would add a move. */
static void repeat_held_key(App *app, double reading_began)
{
    if (app->held.action && reading_began >= app->held.next) {
        bool is_slow = app_setting(app, SETTING_KEY_REPEAT) == REPEAT_SLOW;
        app->held.next = app->now + (is_slow ? slow_repeat_seconds : repeat_seconds);
        loop_input(app, (Input){.action = app->held.action, .repeated = true});
    }
    if (app->held.action)
        app_wake_at(app, app->held.next);
}

/* Text that has been drawn needs its fonts no more, and the C library would keep the many small
 * blocks that drawing frees. */
static void release_memory(App *app)
{
    if (app->now < app->released_at + release_interval || app->now > app->drawn_at + release_lasts)
        return;
    app->released_at = app->now;
    fonts_close_idle(app->canvas.fonts);
    system_release_small_blocks();
}

static void pass_time(App *app)
{
    settle(app);
    background_job_tick(app);
    for (int i = 0; i < app->screens.count; i++)
        if (app->screens.items[i].type->tick)
            app->screens.items[i].type->tick(app, app->screens.items[i].state);
    settle(app);
    tasks_sweep(&app->tasks);
    release_memory(app);
    saving_tick(app);
    current_skin_watch(app);
    preferences_save_if_due(app);
    app_wake_at(app, notices_tick(&app->notices, app->now));
    app->stale |= app->notices.changed;
    app->notices.changed = false;
}

/* Not from an action: this makes SDL read events, which pump.h explains is unsafe there. */
static void follow_full_screen_setting(App *app)
{
    bool wanted = app_setting(app, SETTING_FULL_SCREEN);
    if (wanted != app->full_screen)
        SDL_SetWindowFullscreen(app->window.handle, wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    app->full_screen = wanted;
}

void loop_turn(App *app, bool may_sleep)
{
    double began = system_seconds();
    double wait = may_sleep ? ceil((app->wake_at - began) * 1000) : 0;
    app->wake_at = INFINITY;
    pump_events(&app->pump, (int)CLAMP(wait, 0, 1000));
    app->now = system_seconds();
    repeat_held_key(app, began);
    if (app->fingers.tick)
        app->fingers.tick(app);
    follow_full_screen_setting(app);
    motion_advance(&app->motion, app->now, app->focused, app_setting(app, SETTING_REDUCED_MOTION));
    app->stale |= motion_due(&app->motion) <= app->now;
    pass_time(app);
    update_title(app);
    if (app->stale && (!may_sleep || app->now >= app->drawn_at + frame_seconds * 0.9))
        loop_draw(app);
    text_input_follow(&app->text_input, &app->ui, window_density(&app->window));
    if (app->stale)
        app_wake_at(app, app->drawn_at + frame_seconds * 0.95);
    else
        app_wake_at(app, motion_due(&app->motion));
    /* After the first frame, because looking for gamepads can be slow. */
    app_wake_at(app, gamepads_poll(&app->gamepads, app->now));
}
