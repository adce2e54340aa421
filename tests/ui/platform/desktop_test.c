#include "support/support.h"
#include "ui/platform/gamepad.h"
#include "ui/platform/window.h"

static void press(Gamepads *gamepads, double now)
{
    PadPress pad;
    gamepads_handle(gamepads, &(SDL_Event){.type = SDL_CONTROLLERBUTTONDOWN}, now, &pad);
}

static SDL_Joystick *plug_in(Gamepads *gamepads)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    gamepads_poll(gamepads, 0);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Event added = {.cdevice = {.type = SDL_CONTROLLERDEVICEADDED, .which = device}};
    gamepads_handle(gamepads, &added, 0, &(PadPress){0});
    require(gamepads->open.count == 1);
    SDL_FlushEvent(SDL_CONTROLLERDEVICEADDED);
    return SDL_GameControllerGetJoystick(gamepads->open.items[0]);
}

TEST(no_short_tap_is_lost_however_long_the_gamepad_has_rested)
{
    enum { TAPS = 200, HOUR = 3600 };
    const double tap_seconds = 0.025, seconds_apart = 0.331;
    Gamepads gamepads = {0};
    assert_true(gamepads_poll(&gamepads, 0) >= 1); /* with no pad there is nothing to wake for */
    SDL_Joystick *pad = plug_in(&gamepads);
    for (double now = HOUR; now < HOUR + TAPS * seconds_apart;) {
        bool down = SDL_fmod(now - HOUR, seconds_apart) < tap_seconds;
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, down);
        now = gamepads_poll(&gamepads, now);
    }
    SDL_Event presses[TAPS + 1];
    assert_int_equal(SDL_PeepEvents(presses, COUNT_OF(presses), SDL_GETEVENT,
                                    SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONDOWN),
                     TAPS);
    gamepads_close(&gamepads);
    SDL_Quit();
}

TEST(a_digital_stick_may_go_straight_from_one_direction_to_another)
{
    static const SDL_Point path[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 0}, {0, 0}, {1, 0},
                                     {1, 1}, {0, 1}, {0, 0},  {1, 0},  {1, 1}, {0, 0}};
    Gamepads gamepads = {0};
    SDL_Joystick *pad = plug_in(&gamepads);
    SDL_GameControllerUpdate();
    Text seen = {0};
    for (int i = 0; i < COUNT_OF(path); i++) {
        SDL_JoystickSetVirtualAxis(pad, 0, (Sint16)(path[i].x * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickSetVirtualAxis(pad, 1, (Sint16)(path[i].y * SDL_JOYSTICK_AXIS_MAX));
        SDL_GameControllerUpdate();
        PadPress pressed;
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (gamepads_handle(&gamepads, &event, 0, &pressed) && pressed.down)
                text_add_char(&seen, "udlr"[pressed.button - SDL_CONTROLLER_BUTTON_DPAD_UP]);
    }
    assert_string_equal(later(text_take(&seen)), "drulrrdr");
    gamepads_close(&gamepads);
    SDL_Quit();
}

TEST(the_screen_stays_unlocked_while_a_gamepad_is_in_use_and_no_longer)
{
    enum { MINUTE = 60, HOUR = 3600 };
    Window window;
    require(window_open(&window, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT, false, NULL));
    Gamepads gamepads = {0};
    plug_in(&gamepads);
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
static const SDL_Rect usable = {.x = 60, .w = 900, .h = 700};
enum { TITLE_BAR = 30, BORDER = 4 };

/* The linker puts these in place of SDL's, because a test machine has no GPU and no desktop. */
// NOLINTBEGIN(bugprone-reserved-identifier)
int __wrap_SDL_GetDisplayUsableBounds(int display, SDL_Rect *bounds)
{
    (void)display;
    *bounds = usable;
    return 0;
}

int __wrap_SDL_GetWindowBordersSize(SDL_Window *window, int *top, int *left, int *bottom,
                                    int *right)
{
    (void)window;
    *top = TITLE_BAR;
    *left = *bottom = *right = BORDER;
    return 0;
}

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

TEST(a_large_window_lies_with_its_frame_clear_of_the_taskbar)
{
    Window window;
    require(window_open(&window, 2000, 2000, false, NULL));
    SDL_Rect place;
    SDL_GetWindowPosition(window.handle, &place.x, &place.y);
    SDL_GetWindowSize(window.handle, &place.w, &place.h);
    window_close(&window);
    assert_int_equal(place.x, usable.x + BORDER);
    assert_int_equal(place.y, TITLE_BAR);
    assert_int_equal(place.w, usable.w - 2 * BORDER);
    assert_int_equal(place.h, usable.h - TITLE_BAR - BORDER);
}
