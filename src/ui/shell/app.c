#include "ui/shell/app.h"

#include "ui/platform/fade.h"

void app_open_screen(App *app, const ScreenType *type, void *state)
{
    /* Old news would cover the new screen, and nothing may cover a question. */
    notices_retire(&app->notices, type->overlay);
    if (app->screens.count)
        ARRAY_LAST(&app->screens).refreshed = false;
    ARRAY_PUSH(&app->screens, (Screen){.type = type, .state = state});
    app->ui.held = 0;
    fade_start(app->fade);
    app->stale = true;
}

/* A screen often closes itself, so its state lives until the input has been dealt with. */
void app_close_screen(App *app)
{
    if (app->screens.count <= 1)
        return;
    ARRAY_PUSH(&app->closed, app->screens.items[--app->screens.count]);
    app->ui.held = 0;
    fade_start(app->fade);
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

void app_redraw(App *app)
{
    app->stale = true;
}

void app_wake_at(App *app, double time)
{
    app->wake_at = MIN(app->wake_at, time);
}

void app_go(App *app, Route route)
{
    ARRAY_PUSH(&app->routes, route_copy(route));
    app->stale = true;
}

void app_do(App *app, Action action)
{
    app_go(app, (Route){.kind = ROUTE_ACTION, .action = action});
}

int app_setting(const App *app, Setting setting)
{
    return app->settings.values[setting];
}

void app_sound(App *app, Sound sound)
{
    audio_play(app->audio, sound, app_setting(app, SETTING_VOLUME));
}
