#include "support/driver.h"

#define BOARD "########\n#      #\n#@$ .  #\n# $ .  #\n#      #\n########\n"

static App *start(void)
{
    return driver_start((Launch){.file = put_file("pack.sok", BOARD "Par: 7/4\n")});
}

static void walk(App *app, const char *letters)
{
    for (const char *c = letters; *c; c++)
        loop_input(app, (Input){.action = ACTION_LEFT + sok_move_direction(*c)});
    loop_turn(app, false);
}

TEST(there_is_no_review_before_a_win)
{
    App *app = start();
    driver_press(app, "C");
    assert_false(driver_title_has(app, "Review"));
    app_free(app);
}

TEST(a_stretch_is_replayed_and_a_later_run_still_earns_the_stars)
{
    App *app = start();
    walk(app, "RRlldurldRR");
    driver_until(app, "C", "Reviewed");
    driver_press(app, "Right");
    driver_press(app, "Right");
    driver_press(app, "Right");
    assert_true(driver_title_has(app, "— 0 moves"));
    driver_press(app, "PageDown");
    assert_true(driver_title_has(app, "— 1 moves"));
    driver_press(app, "Return");
    driver_until(app, NULL, "— 3 moves");
    driver_press(app, "End");
    assert_true(driver_title_has(app, "— 11 moves"));
    driver_press(app, "Escape");
    assert_true(driver_title_has(app, "Solved"));
    assert_int_equal(progress_standing(app->progress, BOARD).fewest_moves.moves, 11);
    driver_press(app, "R");
    walk(app, "RRlldRR");
    Standing standing = progress_standing(app->progress, BOARD);
    assert_int_equal(standing.fewest_moves.moves, 7);
    assert_false(standing.helped);
    app_free(app);
}

TEST(a_player_who_has_given_c_another_meaning_keeps_it)
{
    App *app = start();
    require(bindings_set(&app->bindings, "confirm", "C", NULL));
    bindings_fit(&app->bindings);
    SDL_Keysym key = {.scancode = SDL_SCANCODE_C, .sym = SDLK_c};
    assert_int_equal(bindings_action(&app->bindings, key, IN_PLAY), ACTION_CONFIRM);
    app_free(app);
}
