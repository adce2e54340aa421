/* Seeded random keys, clicks and resizes at every screen. The sanitizers are the real judges. */
#include "support/driver.h"

static void point(App *app, Random *random)
{
    int width, height;
    SDL_GetWindowSize(app->window.handle, &width, &height);
    int x = random_below(random, width), y = random_below(random, height);
    Uint8 button = random_below(random, 6) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
    app_handle_event(app, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    app_handle_event(
        app,
        &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = x, .y = y}});
    if (!random_below(random, 3)) {
        x += random_below(random, 400) - 200;
        y += random_below(random, 400) - 200;
        app_handle_event(app, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    }
    if (random_below(random, 20))
        app_handle_event(
            app,
            &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = button, .x = x, .y = y}});
}

static void do_something(App *app, Random *random)
{
    static const SDL_Keycode common[] = {SDLK_LEFT,   SDLK_UP,  SDLK_RIGHT, SDLK_DOWN,
                                         SDLK_RETURN, SDLK_TAB, SDLK_SPACE};
    static const int modifiers[] = {0, 0, 0, KMOD_LCTRL, KMOD_LSHIFT};
    int roll = random_below(random, 100);
    if (roll < 35) {
        driver_key(app, common[random_below(random, COUNT_OF(common))], 0);
    } else if (roll < 60) {
        SDL_Scancode key =
            (SDL_Scancode)(SDL_SCANCODE_A + random_below(random, SDL_SCANCODE_UP - SDL_SCANCODE_A));
        driver_key(app, SDL_GetKeyFromScancode(key),
                   modifiers[random_below(random, COUNT_OF(modifiers))]);
    } else if (roll < 88) {
        point(app, random);
    } else if (roll < 94) {
        int turn = random_below(random, 5) - 2;
        app_handle_event(
            app,
            &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = turn, .preciseY = (float)turn}});
    } else if (roll < 98) {
        app_handle_event(app, &(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "箱%s"}});
    } else {
        SDL_SetWindowSize(app->window.handle, 640 + random_below(random, 300),
                          480 + random_below(random, 200));
    }
}

static const ScreenType *picker_type(void)
{
    App *app = driver_start((Launch){0});
    app_do(app, ACTION_OPEN);
    const ScreenType *type = ARRAY_LAST(&app->screens).type;
    app_free(app);
    return type;
}

/* Nothing is confirmed in the file picker, which could otherwise write outside the test's home. */
static void browse(App *app, Random *random)
{
    static const SDL_Keycode keys[] = {SDLK_UP,  SDLK_DOWN,      SDLK_TAB,   SDLK_PAGEDOWN,
                                       SDLK_END, SDLK_BACKSPACE, SDLK_ESCAPE};
    driver_key(app, keys[random_below(random, COUNT_OF(keys))], 0);
}

TEST(no_input_on_any_screen_crashes_or_leaks)
{
    const ScreenType *picker = picker_type();

    static const Action openers[] = {
        ACTION_NONE,          ACTION_BACK,  ACTION_CHOOSE_LEVEL, ACTION_HELP,
        ACTION_SETTINGS,      ACTION_SKINS, ACTION_BOOKMARKS,    ACTION_SOLUTIONS,
        ACTION_SHOW_SOLUTION, ACTION_EDIT,  ACTION_NEW_LEVEL,    ACTION_ARCADE,
        ACTION_ENDLESS,       ACTION_DAILY, ACTION_OPEN,         ACTION_TITLE,
    };
    int rounds = 2 * COUNT_OF(openers);
    string_to_int(string_or(getenv("BOXMAN_MONKEY_ROUNDS"), ""), 1, INT32_MAX, &rounds);
    ARRAY(const ScreenType *) visited = {0};
    for (int round = 0; round < rounds; round++) {
        Random random = {(uint64_t)round};
        remove(".config/boxman/settings.ini");
        App *app =
            driver_start((Launch){.level = 1 + round % 20, .language = round % 3 ? "en" : "zh"});
        for (int i = 0; i < 300; i++) {
            if (i % 100 == 0 && openers[round % COUNT_OF(openers)])
                app_input(app, (Input){.action = openers[round % COUNT_OF(openers)]});
            (ARRAY_LAST(&app->screens).type == picker ? browse : do_something)(app, &random);
            if (i % 6 == 0)
                app_turn(app, false);
            require(app->screens.count > 0);
            int seen = 0;
            while (seen < visited.count && visited.items[seen] != ARRAY_LAST(&app->screens).type)
                seen++;
            if (seen == visited.count)
                ARRAY_PUSH(&visited, ARRAY_LAST(&app->screens).type);
        }
        app_free(app);
    }
    assert_true(visited.count >= 16);
    ARRAY_FREE(&visited);
}
