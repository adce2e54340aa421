#include "base/system.h"
#include "play/campaign/endless.h"
#include "support/thinking.h"
#include "ui/screens/pause.h"
#include "ui/screens/play/hud.h"

#define BOARD "########\n#      #\n#@$ .  #\n# $ .  #\n#      #\n########\n"
#define WITH_PAR BOARD "Par: 7/4\n\nSolution\nRRlldRR\n"

static App *start(const char *text)
{
    return driver_start((Launch){.file = put_file("pack.sok", text)});
}

static void walk(App *app, const char *letters)
{
    for (const char *c = letters; *c; c++)
        loop_input(app, (Input){.action = ACTION_LEFT + sok_move_direction(*c)});
    loop_turn(app, false);
}

static void press_hint_times(App *app, int times)
{
    for (int i = 0; i < times; i++)
        press_and_let_think(app, "H");
}

static bool wins_alone(App *app, const char *letters)
{
    walk(app, letters);
    Standing standing = progress_standing(app->progress, BOARD);
    require(standing.solved);
    return !standing.helped;
}

TEST(the_first_press_for_help_costs_nothing)
{
    App *app = start(WITH_PAR);
    driver_press(app, "H");
    driver_press(app, "Escape");
    driver_press(app, "Shift+H");
    assert_false(driver_title_has(app, "Replay"));
    walk(app, "R");
    driver_press(app, "H");
    assert_true(wins_alone(app, "RlldRR"));
    app_free(app);
}

TEST(the_cost_is_told_once_for_a_run_and_again_for_the_next)
{
    App *app = start(WITH_PAR);
    driver_until(app, "H", "2 pushes");
    press_hint_times(app, 3);
    assert_true(driver_title_has(app, "Solved"));
    assert_true(progress_standing(app->progress, BOARD).helped);
    driver_press(app, "R");
    press_hint_times(app, 1); /* where to look, with the cost of more */
    assert_true(wins_alone(app, "RRlldRR"));
    app_free(app);
}

TEST(nothing_is_asked_once_every_star_is_held)
{
    App *app = start(WITH_PAR);
    assert_true(wins_alone(app, "RRlldRR"));
    driver_press(app, "R");
    driver_press(app, "Shift+H");
    assert_true(driver_title_has(app, "Replay"));
    app_free(app);
}

TEST(going_on_from_a_watched_solution_asks_first)
{
    App *app = start(WITH_PAR);
    driver_press(app, "P");
    driver_press(app, "Return");
    driver_press(app, "Home");
    driver_press(app, "Right");
    driver_press(app, "H");
    assert_true(driver_title_has(app, "Replay"));
    driver_press(app, "Return");
    assert_false(driver_title_has(app, "Replay"));
    assert_false(wins_alone(app, "RlldRR"));
    app_free(app);
}

TEST(a_stuck_game_goes_back_to_before_that_push_for_free)
{
    App *app = start(WITH_PAR);
    walk(app, "RR");
    driver_press(app, "Return");
    assert_true(driver_title_has(app, "2 moves, 2 pushes"));
    walk(app, "RRlllldR");
    driver_press(app, "Return");
    assert_true(driver_title_has(app, "3 moves, 3 pushes"));
    driver_press(app, "Z");
    assert_true(wins_alone(app, "lldRR"));
    app_free(app);
}

TEST(the_stuck_banners_last_button_leaves_the_level_and_not_the_game)
{
    App *app = start(BOARD);
    walk(app, "RRRR");
    Session stuck = {.stuck = SOK_STUCK_DEAD_CELL, .now.game = game_of(BOARD)};
    Rect banner =
        hud_banner_place(app, &(Hud){.session = &stuck, .coach = &(Coach){0}}, app->ui.screen);
    banner = cut_bottom(&banner, BANNER_HEIGHT);
    driver_click(app, cut_right(&banner, banner.h));
    assert_int_equal(app_key_context(app), IN_MENU);
    assert_false(ARRAY_LAST(&app->screens).type->overlay);
    assert_false(app->quitting);
    app_free(app);
}

TEST(the_pause_menu_has_seven_entries_and_a_tool_acts_on_the_level)
{
    App *app = start(BOARD);
    int depth = app->screens.count;
    driver_press(app, "Escape");
    assert_int_equal(app->ui.stops.count, 7);
    driver_press_times(app, "Up", 2);
    driver_press(app, "Return");
    driver_press_times(app, "Down", 4);
    driver_press(app, "Return");
    assert_true(driver_title_has(app, "Backward"));
    assert_int_equal(app->screens.count, depth);
    app_free(app);
}

/* Both take their names from the table of actions, and the help page lists what has a key. */
TEST(every_tool_under_more_is_on_the_help_page_by_a_name_of_its_own)
{
    App *app = start(BOARD);
    for (Action tool = ACTION_LEFT; tool < ACTION_COUNT; tool++) {
        if (!pause_offers_tool(tool))
            continue;
        assert_true(app->bindings.working[tool].count > 0);
        for (Action other = ACTION_LEFT; other < ACTION_COUNT; other++)
            assert_true(other == tool || !string_equals(action_label(other), action_label(tool)));
    }
    app_free(app);
}

TEST(the_footer_holds_the_whole_banner_and_keeps_that_room)
{
    App *app = start(BOARD);
    app->ui.screen.w = 400;
    Session session = {.stuck = SOK_STUCK_UNMATCHED, .now.game = game_of(BOARD)};
    Hud hud = {.session = &session, .coach = &(Coach){0}};
    double height = hud_footer_height(app, &hud);
    assert_true(hud_banner_place(app, &hud, app->ui.screen).y >= app->ui.screen.h - height);
    session.stuck = SOK_STUCK_NO;
    assert_true(hud_footer_height(app, &hud) == height);
    app_free(app);
}

TEST(no_key_waits_for_the_panel_of_a_win)
{
    App *app = start(WITH_PAR "\n#####\n#@$.#\n#####\n");
    walk(app, "RRlldRR");
    driver_press(app, "Return");
    assert_true(driver_title_has(app, "pack 2 — 0 moves"));
    app_free(app);
}

TEST(no_key_of_a_button_covers_the_results_of_a_win_in_a_small_window)
{
    App *app = driver_start((Launch){.level = 1});
    app->settings.values[SETTING_REDUCED_MOTION] = true;
    SDL_SetWindowSize(app->window.handle, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT);
    walk(app, "R");
    require(app->ui.stops.count >= 3);
    for (int i = 0; i < app->ui.stops.count; i++) {
        Rect button = app->ui.stops.items[i];
        app->ui.mouse_x = button.x + button.w / 2;
        app->ui.mouse_y = button.y + button.h / 2;
        loop_draw(app);
        assert_int_equal(app->ui.tip.action, 0);
    }
    app_free(app);
}

TEST(with_reduced_motion_a_win_is_drawn_once)
{
    App *app = start(WITH_PAR);
    app->settings.values[SETTING_REDUCED_MOTION] = true;
    walk(app, "RRlldRR");
    assert_true(driver_title_has(app, "Solved"));
    assert_false(app->stale);
    app_free(app);
}

TEST(the_daily_puzzle_ends_with_a_result_to_copy)
{
    Label day = date_text(system_today());
    put_file(later(path_user_data("levels/daily-puzzles.sok")),
             label("#####\n#@$.#\n#####\nTitle: %s\nPar: 1/1\n", day.text).text);
    App *app = driver_start((Launch){0});
    app_go(app, (Route){.kind = ROUTE_PLAY, .pack = endless_pack(&app->library, SERIES_DAILY)});
    loop_turn(app, false);
    walk(app, "R");
    driver_press(app, "Return");
    assert_true(driver_title_has(app, "Solved"));
    const char *copied = later_with(SDL_GetClipboardText(), SDL_free);
    assert_mentions(copied, day.text);
    assert_mentions(copied, "★★★");
    app_free(app);
}
