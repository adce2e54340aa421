#include "support/driver.h"
#include "ui/platform/fade.h"

#include <math.h>

enum { SIDE = 4, WHITE = 255, START = 100 };

/* Draws a frame of one grey, and returns the grey that is shown. */
static int show(Fade *fade, SDL_Renderer *renderer, Uint8 grey, double now, bool allowed)
{
    fade_begin_frame(fade, now, allowed);
    SDL_SetRenderDrawColor(renderer, grey, grey, grey, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
    fade_end_frame(fade);
    Pixel shown;
    SDL_RenderReadPixels(renderer, &(SDL_Rect){.w = 1, .h = 1}, SDL_PIXELFORMAT_ARGB8888, &shown,
                         sizeof shown);
    return shown.g;
}

TEST(the_old_picture_gives_way_from_the_first_frame_and_leaves_no_trace)
{
    SDL_Surface *screen = pixels_new(SIDE, SIDE);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(screen);
    Fade *fade = fade_new(renderer);
    fade_start(fade);
    assert_int_equal(show(fade, renderer, WHITE, START, true), WHITE); /* nothing came before */
    fade_start(fade);
    int first = show(fade, renderer, 0, START, true);
    assert_in_range(first, WHITE / 2, WHITE - 20);
    assert_in_range(show(fade, renderer, 0, START + 0.1, true), 1, first - 1);
    assert_int_equal(show(fade, renderer, 0, START + 0.25, true), 0);
    fade_start(fade);
    assert_int_equal(show(fade, renderer, WHITE, START + 1, false), WHITE);
    fade_free(fade);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
}

static void draw_after(App *app, double seconds)
{
    app->now += seconds;
    motion_advance(&app->motion, app->now, true, app_setting(app, SETTING_REDUCED_MOTION));
    loop_draw(app);
}

TEST(a_change_of_screen_asks_for_frames_until_it_is_over_and_none_with_reduced_motion)
{
    App *app = driver_start((Launch){0});
    driver_press(app, "F2");
    assert_true(app->stale);
    draw_after(app, 1);
    assert_false(app->stale);
    app->settings.values[SETTING_REDUCED_MOTION] = true;
    driver_press(app, "Escape");
    assert_false(app->stale);
    app_free(app);
}

TEST(the_keeper_on_the_title_works_and_then_rests)
{
    App *app = driver_start((Launch){0});
    draw_after(app, 1);
    assert_true(motion_due(&app->motion) <= app->now);
    draw_after(app, 10);
    assert_true(motion_due(&app->motion) == INFINITY);
    assert_false(app->stale);
    app_free(app);
}
