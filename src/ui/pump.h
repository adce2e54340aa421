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

#include <stdbool.h>

typedef struct App App;

typedef struct {
    bool started;
    bool reading;    /* SDL is reading events for the loop, and not in the middle of an action */
    bool handled;    /* the filter has handled something in this turn */
    bool stray_text; /* the last key opened a field, and must not also be typed into it */
} Pump;

/* Handles every waiting event and sets app->now. Waits at most so long for the first. */
void pump_events(App *app, int milliseconds);
