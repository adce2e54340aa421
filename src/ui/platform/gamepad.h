/* Gamepads, plugged in at any time. Left to itself SDL would poll them a thousand times a second;
 * here they are polled just often enough to see every tap, which not every driver queues. */
#pragma once

#include "base/array.h"

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    ARRAY(SDL_GameController *) open;
    bool started, keeps_awake;
    double last_used, polled;
    int stick[2]; /* -1, 0 or 1 along each axis */
} Gamepads;

typedef struct {
    SDL_GameControllerButton button; /* the stick counts as the direction pad */
    bool down;
} PadPress;

double gamepads_poll(Gamepads *gamepads, double now); /* returns when to poll again */
bool gamepads_handle(Gamepads *gamepads, const SDL_Event *event, double now, PadPress *press);
void gamepads_close(Gamepads *gamepads);
