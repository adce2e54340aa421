#include "ui/pump.h"

#include "base/system.h"
#include "ui/app.h"

enum { DROP, QUEUE }; /* a filter's answers */

static void handle_at_once(App *app, const SDL_Event *event)
{
    Pump *pump = &app->pump;
    pump->reading = false; /* an action may make SDL read on, as pasting does */
    pump->handled = true;
    app->now = system_seconds();
    SDL_Event earlier;
    while (SDL_PeepEvents(&earlier, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0)
        app_handle_event(app, &earlier);
    bool had_field = app->ui.wants_text;
    app_handle_event(app, event);
    pump->stray_text = event->type == SDL_KEYDOWN && !had_field;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT}); /* or SDL would go on waiting */
    pump->reading = true;
}

/* Other threads' events come through here too, but none of these kinds. */
static int filter(void *context, SDL_Event *event)
{
    App *app = context;
    switch (event->type) {
    case SDL_SYSWMEVENT:
        x11_keys_notice(&app->x11_keys, event->syswm.msg);
        return DROP;
    case SDL_TEXTINPUT:
        return app->pump.stray_text ? DROP : QUEUE;
    case SDL_KEYUP:
        app->pump.stray_text = false;
        return QUEUE;
    case SDL_KEYDOWN:
        if (app->x11_keys.struck)
            event->key.repeat = 0;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        break;
    default:
        return QUEUE;
    }
    if (!app->pump.reading)
        return QUEUE;
    handle_at_once(app, event);
    return DROP;
}

static bool next_event(Pump *pump, SDL_Event *event, int milliseconds)
{
    pump->reading = true;
    bool any = milliseconds > 0 ? SDL_WaitEventTimeout(event, milliseconds) : SDL_PollEvent(event);
    pump->reading = false;
    pump->stray_text = false;
    return any;
}

void pump_events(App *app, int milliseconds)
{
    if (!app->pump.started)
        SDL_SetEventFilter(filter, app);
    app->pump.started = true;
    /* Every turn, because sdl2-compat turns it off whenever a subsystem starts. */
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    app->pump.handled = false;
    SDL_Event event;
    bool any = next_event(&app->pump, &event, milliseconds);
    /* The time stays that of the last key, or a stall here would count as holding it. */
    if (!app->pump.handled)
        app->now = system_seconds();
    for (; any; any = next_event(&app->pump, &event, 0))
        app_handle_event(app, &event);
}
