/* Taking events from SDL.
 *
 * SDL reads every waiting key at once, and drops the text of those that it reads while text input
 * is off. If one of them opens a field, it is too late for the rest by the time they come out of
 * SDL's queue. So keys and clicks are handled from an event filter, as SDL reads each one.
 *
 * SDL is in the middle of that key meanwhile, and holds a lock. So an action must not wait for a
 * thread that pushes events, nor change the window's mode: on Wayland that reads the key's release
 * before its press is finished with, and SDL then repeats it for ever. */
#pragma once

#include "ui/platform/x11_keys.h"

typedef struct {
    void (*handle)(void *context, const SDL_Event *event);
    void *context;
    const bool *has_field; /* whether a field is taking typing */

    X11Keys x11_keys;
    bool started;
    bool reading;    /* SDL is reading events for the loop, and not in the middle of an action */
    bool stray_text; /* the last key opened a field, and must not also be typed into it */
} Pump;

/* Handles every waiting event. Waits at most so long for the first. */
void pump_events(Pump *pump, int milliseconds);
