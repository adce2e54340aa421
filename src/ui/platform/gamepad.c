#include "ui/platform/gamepad.h"

#include "ui/platform/subsystem.h"

/* Seconds. */
static const double poll_in_use = 0.008, poll_at_rest = 0.2, poll_for_new = 1, in_use_for = 2,
                    poll_after_use = 0.05, nearby_for = 120, awake_for = 300;
enum { STICK_ON = 20000, STICK_OFF = 12000 };

double gamepads_poll(Gamepads *gamepads, double now)
{
    if (!gamepads->started) {
        SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
        subsystem_start(SDL_INIT_GAMECONTROLLER);
        gamepads->started = true;
    }
    double rested = now - gamepads->last_used;
    if (gamepads->keeps_awake && (rested > awake_for || !gamepads->open.count)) {
        SDL_EnableScreenSaver();
        gamepads->keeps_awake = false;
    }
    double interval = !gamepads->open.count ? poll_for_new
                      : rested < in_use_for ? poll_in_use
                      : rested < nearby_for ? poll_after_use
                                            : poll_at_rest;
    if (now >= gamepads->polled + interval * 0.9) {
        SDL_GameControllerUpdate();
        gamepads->polled = now;
    }
    return gamepads->polled + interval;
}

static bool move_stick(Gamepads *gamepads, int axis, int value, PadPress *press)
{
    static const SDL_GameControllerButton buttons[2][2] = {
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    };
    int before = gamepads->stick[axis], side = value < 0 ? -1 : 1;
    if (abs(value) < (side == before ? STICK_OFF : STICK_ON) || gamepads->stick[!axis])
        side = 0;
    gamepads->stick[axis] = side;
    *press = (PadPress){buttons[axis][(side ? side : before) > 0], side != 0};
    return side != before;
}

bool gamepads_handle(Gamepads *gamepads, const SDL_Event *event, double now, PadPress *press)
{
    bool pressed = false;
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameController *pad = SDL_GameControllerOpen(event->cdevice.which);
        if (pad)
            ARRAY_PUSH(&gamepads->open, pad);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        for (int i = gamepads->open.count - 1; i >= 0; i--) {
            if (SDL_GameControllerGetAttached(gamepads->open.items[i]))
                continue;
            SDL_GameControllerClose(gamepads->open.items[i]);
            ARRAY_REMOVE(&gamepads->open, i);
        }
    } else if (event->type == SDL_CONTROLLERAXISMOTION &&
               event->caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        pressed = move_stick(gamepads, event->caxis.axis, event->caxis.value, press);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        *press = (PadPress){(SDL_GameControllerButton)event->cbutton.button,
                            event->type == SDL_CONTROLLERBUTTONDOWN};
        pressed = true;
    }
    if (pressed)
        gamepads->last_used = now;
    /* The desktop does not count a gamepad as input, and would lock the screen. */
    if (pressed && SDL_IsScreenSaverEnabled()) {
        SDL_DisableScreenSaver();
        gamepads->keeps_awake = true;
    }
    return pressed;
}

void gamepads_close(Gamepads *gamepads)
{
    for (int i = 0; i < gamepads->open.count; i++)
        SDL_GameControllerClose(gamepads->open.items[i]);
    ARRAY_FREE(&gamepads->open);
}
