#include "ui/platform/pump.h"

enum { DROP, QUEUE }; /* a filter's answers */

static void handle_at_once(Pump *pump, const SDL_Event *event)
{
    pump->reading = false; /* an action may make SDL read on, as pasting does */
    SDL_Event earlier;
    while (SDL_PeepEvents(&earlier, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0)
        pump->handle(pump->context, &earlier);
    bool had_field = *pump->has_field;
    pump->handle(pump->context, event);
    pump->stray_text = event->type == SDL_KEYDOWN && !had_field;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT}); /* or SDL would go on waiting */
    pump->reading = true;
}

/* Other threads' events come through here too, but none of these kinds. */
static int filter(void *context, SDL_Event *event)
{
    Pump *pump = context;
    switch (event->type) {
    case SDL_SYSWMEVENT:
        x11_keys_notice(&pump->x11_keys, event->syswm.msg);
        return DROP;
    case SDL_TEXTINPUT:
        return pump->stray_text ? DROP : QUEUE;
    case SDL_KEYUP:
        pump->stray_text = false;
        return QUEUE;
    case SDL_KEYDOWN:
        if (pump->x11_keys.struck)
            event->key.repeat = 0;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        break;
    default:
        return QUEUE;
    }
    if (!pump->reading)
        return QUEUE;
    handle_at_once(pump, event);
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

void pump_events(Pump *pump, int milliseconds)
{
    if (!pump->started)
        SDL_SetEventFilter(filter, pump);
    pump->started = true;
    /* Every turn, because sdl2-compat turns it off whenever a subsystem starts. */
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    SDL_Event event;
    bool any = next_event(pump, &event, milliseconds);
    for (; any; any = next_event(pump, &event, 0))
        pump->handle(pump->context, &event);
}
