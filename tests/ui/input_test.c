#include "support/driver.h"

static void settle(App *app)
{
    app->gamepads.polled = 0; /* as if the time to poll had come */
    loop_turn(app, false);
    loop_turn(app, false);
}

static void tap(App *app, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, (int)button, (Uint8)down);
        SDL_GameControllerUpdate();
    }
    settle(app);
}

TEST(a_gamepad_plugged_in_late_works_the_menus_and_plays)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    App *app = driver_start((Launch){0});
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    settle(app);
    tap(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_true(driver_title_has(app, "Map"));
    tap(app, pad, SDL_CONTROLLER_BUTTON_B);
    tap(app, pad, SDL_CONTROLLER_BUTTON_BACK);
    tap(app, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_true(driver_title_has(app, "First Steps 2 — 0 moves"));
    tap(app, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_true(driver_title_has(app, "1 moves"));
    tap(app, pad, SDL_CONTROLLER_BUTTON_B);
    assert_true(driver_title_has(app, "0 moves"));

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    driver_until(app, NULL, "Solved"); /* a held stick repeats */
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(index);
    settle(app);
    assert_int_equal(app->gamepads.open.count, 0);
    app_free(app);
}

TEST(a_keys_position_wins_over_its_letter)
{
    App *app = driver_start((Launch){.level = 3});
    SDL_Event z_on_azerty = {.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W, SDLK_z}}};
    events_handle(app, &z_on_azerty);
    loop_turn(app, false);
    assert_true(driver_title_has(app, "1 moves"));
    app_free(app);
}

TEST(keys_come_from_the_settings)
{
    put_file(later(path_user_config("settings.ini")), "[keys]\nright = K\n");
    App *app = driver_start((Launch){.level = 1});
    driver_press(app, "Right");
    assert_false(driver_title_has(app, "Solved"));
    driver_press(app, "K");
    assert_true(driver_title_has(app, "Solved"));
    app_free(app);
}

static void drop(App *app, const char *path)
{
    SDL_Event event = {.drop = {.type = SDL_DROPFILE}};
    SDL_asprintf(&event.drop.file, "%s", path); /* the game frees it */
    events_handle(app, &event);
    loop_turn(app, false);
}

TEST(dropped_packs_and_skins_are_there_next_time)
{
    App *app = driver_start((Launch){0});
    drop(app, put_file("in.txt", "Collection: Dropped\n\n#####\n#@$.#\n#####\n"));
    driver_press(app, "Return");
    put_file("mine/skin.ini", "name = Mine\nbase = dusk\n");
    drop(app, "mine");
    app_free(app);

    app = driver_start((Launch){0});
    assert_string_equal(app->skin->name, "Mine");
    driver_press(app, "Return");
    assert_true(driver_title_has(app, "Dropped 1"));
    app_free(app);
}

TEST(nothing_is_drawn_while_nothing_changes)
{
    App *app = driver_start((Launch){.level = 3});
    driver_press(app, "Up");
    enum { PATIENCE = 2000 }; /* turns; only a failing test waits this long */
    for (int turn = 0; turn < PATIENCE && (app->stale || app->motion.running); turn++)
        loop_turn(app, true);
    double drawn_at = app->drawn_at;
    loop_turn(app, true);
    assert_true(app->drawn_at == drawn_at);
    app_free(app);
}
