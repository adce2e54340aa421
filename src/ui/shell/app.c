#include "ui/shell/app.h"

#include "ui/platform/fade.h"

#include <stdarg.h>

Screen *app_open_screen(App *app, const ScreenType *type, void *state)
{
    /* Old news would cover the new screen, and nothing may cover a question. */
    notices_retire(&app->notices, type->overlay);
    if (app->screens.count)
        ARRAY_LAST(&app->screens).refreshed = false;
    ARRAY_PUSH(&app->screens, (Screen){.type = type, .state = state});
    app->ui.held = 0;
    fade_start(app->fade);
    app->stale = true;
    return &ARRAY_LAST(&app->screens);
}

/* A screen often closes itself, so its state lives until the input has been dealt with. */
void app_close_screen(App *app)
{
    if (app->screens.count <= 1)
        return;
    if (!ARRAY_LAST(&app->screens).type->overlay)
        notices_retire(&app->notices, false);
    ARRAY_PUSH(&app->closed, app->screens.items[--app->screens.count]);
    app->ui.held = 0;
    fade_start(app->fade);
    app->stale = true;
}

void app_close_above(App *app, const void *state)
{
    while (!app_is_top(app, state))
        app_close_screen(app);
}

void app_close_to_title(App *app)
{
    app_close_above(app, app->screens.items[0].state);
}

void app_free_closed(App *app)
{
    for (int i = 0; i < app->closed.count; i++) {
        Screen screen = app->closed.items[i];
        if (screen.type->close)
            screen.type->close(app, screen.state);
        if (screen.type->clear)
            screen.type->clear(screen.state);
        if (!screen.type->borrows_state)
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

int app_key_context(const App *app)
{
    int own = ARRAY_LAST(&app->screens).type->context;
    return own ? own : IN_MENU;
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
    route.name = string_copy(route.name);
    route.text = string_copy(route.text);
    route.offer = string_copy(route.offer);
    ARRAY_PUSH(&app->routes, route);
    app->stale = true;
}

void app_go_to_level(App *app, RouteKind kind, Pack *pack, int index)
{
    app_go(app, (Route){.kind = kind, .pack = pack, .index = index});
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

void notify(App *app, NoticeKind kind, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    notices_add(&app->notices, kind, text);
}

void notify_error(App *app, const Error *error)
{
    notices_add(&app->notices, NOTICE_PROBLEM, error->message);
}
