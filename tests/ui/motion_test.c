#include "support/driver.h"

#include <math.h>

enum { START = 100, RED = 0xFF0000, GREEN = 0x00FF00, FRAME_TIME = 250 };

static Motion asking_for_frames(void)
{
    Motion motion = {0};
    motion_advance(&motion, START, true, false);
    motion_begin_frame(&motion);
    motion_next_frame(&motion, 0.5);
    return motion;
}

TEST(the_clock_rests_after_a_few_still_seconds_and_goes_on_from_there)
{
    Motion motion = asking_for_frames();
    assert_true(motion_due(&motion) == START + 0.5);
    motion_advance(&motion, START + 60, true, false);
    assert_true(motion_due(&motion) == INFINITY);
    assert_true(motion_seconds(&motion) == 4);
    motion_stir(&motion, START + 70);
    motion_advance(&motion, START + 70, true, false);
    motion_advance(&motion, START + 71, true, false);
    assert_true(motion_seconds(&motion) == 5);
}

TEST(the_clock_rests_out_of_focus_and_stays_at_zero_with_reduced_motion)
{
    Motion motion = asking_for_frames();
    motion_advance(&motion, START + 1, false, false);
    motion_advance(&motion, START + 60, false, false);
    assert_true(motion_due(&motion) == INFINITY);
    motion_advance(&motion, START + 60.5, true, false);
    assert_true(motion_seconds(&motion) == 1);
    assert_true(motion_due(&motion) <= START + 60.5);
    motion_advance(&motion, START + 61, true, true);
    assert_true(motion_due(&motion) == INFINITY);
    assert_true(motion_seconds(&motion) == 0);
}

static void give_animation(App *app, Sprite sprite, uint32_t rgb)
{
    Animation animation = {0};
    for (int i = 0; i < 2; i++) {
        SDL_Surface *pixels = pixels_new(1, 1);
        SDL_FillRect(pixels, NULL, 0xFF000000 | rgb);
        ARRAY_PUSH(&animation, (Frame){.picture.pixels = pixels, .milliseconds = FRAME_TIME});
    }
    tiles_free(app->tiles);
    sprite_art_free(&app->skin->sprites[sprite]);
    ARRAY_PUSH(&app->skin->sprites[sprite].variants, animation);
    app->tiles = tiles_new(app->skin);
}

static bool shows(App *app, uint32_t rgb)
{
    loop_draw(app);
    SDL_Surface *window = SDL_GetWindowSurface(app->window.handle);
    for (int y = 0; y < window->h; y++)
        for (int x = 0; x < window->w; x++)
            if ((((const Uint32 *)pixel_at(window, x, y))[0] & 0xFFFFFF) == rgb)
                return true;
    return false;
}

static App *start(void)
{
    return driver_start((Launch){.skin = SKIN_DEFAULT, /* which has no animation of its own */
                                 .file = put_file("one.sok", "#####\n#@$.#\n#####\n")});
}

TEST(only_a_animation_that_is_in_view_asks_for_frames)
{
    App *app = start();
    give_animation(app, SPRITE_MONSTER, RED);
    loop_draw(app);
    assert_true(app->motion.clock.next_change == CLOCK_NEVER);
    give_animation(app, SPRITE_BACKDROP, GREEN);
    assert_true(shows(app, GREEN));
    assert_in_range(app->motion.clock.next_change - app->motion.clock.milliseconds, 1, FRAME_TIME);
    app_free(app);
}

TEST(the_player_cheers_while_the_level_is_solved)
{
    App *app = start();
    app->settings.values[SETTING_REDUCED_MOTION] = true;
    give_animation(app, SPRITE_CHEER, RED);
    assert_false(shows(app, RED));
    driver_press(app, "Right");
    loop_turn(app, false);
    assert_true(shows(app, RED));
    loop_input(app, (Input){.action = ACTION_UNDO});
    loop_turn(app, false);
    assert_false(shows(app, RED));
    app_free(app);
}
