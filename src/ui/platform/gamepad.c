#include "ui/platform/gamepad.h"

#include "ui/platform/subsystem.h"

/* Seconds. The quickest tap of a thumb lasts about 30 ms. */
static const double poll_in_use = 0.008, poll_at_rest = 0.02, poll_for_new = 1, in_use_for = 2,
                    awake_for = 300;
enum { STICK_ON = 20000, STICK_OFF = 12000 };

/* SDL drops a gamepad's presses while another program has the focus. */
static bool presses_can_arrive(const Gamepads *gamepads)
{
    return gamepads->open.count &&
           (SDL_GetKeyboardFocus() ||
            SDL_GetHintBoolean(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, SDL_FALSE));
}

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
    double interval = !presses_can_arrive(gamepads) ? poll_for_new
                      : rested < in_use_for         ? poll_in_use
                                                    : poll_at_rest;
    if (now >= gamepads->polled + interval * 0.9) {
        SDL_GameControllerUpdate();
        gamepads->polled = now;
    }
    return gamepads->polled + interval;
}

static int side_of(int value, int threshold)
{
    return abs(value) < threshold ? 0 : value < 0 ? -1 : 1;
}

/* The stick points one way at a time, so a diagonal keeps the direction that came first. */
static bool move_stick(Gamepads *gamepads, const SDL_ControllerAxisEvent *motion, PadPress *press)
{
    static const SDL_GameControllerButton buttons[2][2] = {
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    };
    int axis = motion->axis, other = !axis;
    int before = gamepads->stick[axis], side = side_of(motion->value, STICK_ON);
    bool is_still_held = before && side_of(motion->value, STICK_OFF) == before;
    if (gamepads->stick[other] || is_still_held || side == before)
        return false;
    gamepads->stick[axis] = side;
    *press = (PadPress){buttons[axis][(side ? side : before) > 0], side != 0};
    if (side)
        return true;
    /* The other axis may have moved first, and will send no further event. */
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(motion->which);
    gamepads->stick[other] = side_of(SDL_GameControllerGetAxis(pad, other), STICK_ON);
    if (gamepads->stick[other])
        *press = (PadPress){buttons[other][gamepads->stick[other] > 0], true};
    return true;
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
        pressed = move_stick(gamepads, &event->caxis, press);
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
