/* Endless levels are made before they are asked for. */
#include "base/system.h"
#include "play/campaign/endless.h"
#include "support/driver.h"

#define HALL "#####\n#@$.#\n#####\n"

static const char *level_once_made(const Task *order)
{
    require(order);
    while (!task_result(order))
        system_sleep(0.001);
    return later(string_copy(endless_order_level(order)->board));
}

static const char *easy_level(App *app, int index)
{
    const Pack *pack = endless_pack(&app->library, EASY);
    require(pack && index < pack->collection->entries.count);
    return pack->collection->entries.items[index].board;
}

TEST(the_first_level_is_made_while_the_player_chooses_and_the_next_while_it_is_played)
{
    put_library_pack("endless-hard.sok", HALL);
    App *app = driver_start((Launch){0});
    assert_null(app->endless_orders[EASY]);
    app_do(app, ACTION_ENDLESS);
    driver_lay_out(app);
    assert_null(app->endless_orders[HARD]); /* it has a level left */
    const char *first = level_once_made(app->endless_orders[EASY]);
    assert_null(endless_pack(&app->library, EASY));

    driver_until(app, "Return", "Endless: Easy 1");
    assert_string_equal(easy_level(app, 0), first);
    while (endless_runs_out(endless_pack(&app->library, EASY), 0)) {
        system_sleep(0.001);
        driver_lay_out(app);
    }
    assert_null(app->endless_orders[EASY]);
    app_free(app);
}

TEST(the_level_that_is_under_way_is_the_one_that_comes_next)
{
    put_library_pack("endless-easy.sok", HALL);
    App *app = driver_start((Launch){0});
    endless_order(&app->tasks, EASY, &app->endless_orders[EASY]);
    const char *next = level_once_made(app->endless_orders[EASY]);
    app_go_to_level(app, ROUTE_PLAY, endless_pack(&app->library, EASY), 0);
    driver_until(app, NULL, "0 moves");
    driver_lay_out(app);
    assert_string_equal(easy_level(app, 1), next);
    app_free(app);
}

TEST(a_waiting_player_gets_the_level_that_is_ready_or_else_a_new_one)
{
    Tasks tasks = {0};
    Task *order = NULL;
    endless_hurry(&tasks, HARD, &order);
    const char *ready = level_once_made(order);
    endless_hurry(&tasks, HARD, &order);
    assert_string_equal(level_once_made(order), ready);
    tasks_free(&tasks);
}

TEST(todays_puzzle_is_made_on_the_title_screen)
{
    App *app = driver_start((Launch){0});
    loop_draw(app);
    loop_turn(app, false);
    const char *board = level_once_made(app->daily_order);
    app_do(app, ACTION_DAILY);
    driver_lay_out(app);
    assert_null(app->daily_order);
    driver_until(app, "Return", "0 moves");
    const Pack *pack = endless_pack(&app->library, SERIES_DAILY);
    assert_string_equal(pack->collection->entries.items[0].board, board);
    app_free(app);
}
