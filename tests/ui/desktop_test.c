#include "support/support.h"
#include "ui/platform/gamepad.h"
#include "ui/platform/window.h"

static void press(Gamepads *gamepads, double now)
{
    PadPress pad;
    gamepads_handle(gamepads, &(SDL_Event){.type = SDL_CONTROLLERBUTTONDOWN}, now, &pad);
}

TEST(the_screen_stays_unlocked_while_a_gamepad_is_in_use_and_no_longer)
{
    enum { MINUTE = 60, HOUR = 3600 };
    Window window;
    require(window_open(&window, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT, false, NULL));
    Gamepads gamepads = {0};
    gamepads_poll(&gamepads, 0);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Event added = {.cdevice = {.type = SDL_CONTROLLERDEVICEADDED, .which = device}};
    gamepads_handle(&gamepads, &added, 0, &(PadPress){0});
    assert_int_equal(gamepads.open.count, 1);
    assert_true(SDL_IsScreenSaverEnabled());

    press(&gamepads, 1);
    gamepads_poll(&gamepads, MINUTE);
    assert_false(SDL_IsScreenSaverEnabled());
    gamepads_poll(&gamepads, HOUR);
    assert_true(SDL_IsScreenSaverEnabled());
    gamepads_close(&gamepads);
    window_close(&window);
}

static Uint32 pretended_kind;
static bool waiting;

/* The linker puts these two in place of SDL's, because a test machine has no GPU. */
// NOLINTBEGIN(bugprone-reserved-identifier)
int __wrap_SDL_GetRendererInfo(SDL_Renderer *renderer, SDL_RendererInfo *info)
{
    (void)renderer;
    *info = (SDL_RendererInfo){.flags = pretended_kind};
    return 0;
}

int __wrap_SDL_RenderSetVSync(SDL_Renderer *renderer, int vsync)
{
    (void)renderer;
    waiting = vsync;
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier)

static bool waits_for_refresh(Uint32 kind)
{
    pretended_kind = kind;
    waiting = false;
    Window window;
    require(window_open(&window, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT, false, NULL));
    window_close(&window);
    return waiting;
}

TEST(only_a_gpu_waits_for_the_refresh)
{
    assert_true(waits_for_refresh(SDL_RENDERER_ACCELERATED));
    assert_false(waits_for_refresh(SDL_RENDERER_SOFTWARE));
}
