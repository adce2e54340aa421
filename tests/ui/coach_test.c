#include "support/driver.h"

#define BOARD "########\n#      #\n#@$ .  #\n# $ .  #\n#      #\n########\n"

TEST(hints_alone_win_and_leave_the_players_bests_alone)
{
    App *app = driver_start((Launch){.file = put_file("pack.sok", BOARD)});
    driver_until(app, "H", "Solved");
    assert_true(progress_standing(app->progress, BOARD).helped);
    app_free(app);
}

TEST(a_lost_game_rewinds_to_before_the_losing_push_and_redo_takes_that_back)
{
    App *app = driver_start((Launch){.file = put_file("pack.sok", BOARD)});
    for (int i = 0; i < 4; i++)
        driver_press(app, "Right");
    driver_press(app, "Up");
    driver_until(app, "H", "3 moves, 3 pushes");
    driver_press(app, "Y");
    assert_true(driver_title_has(app, "5 moves, 4 pushes"));
    app_free(app);
}

TEST(a_shown_solution_never_counts_as_solving)
{
    App *app = driver_start((Launch){.file = put_file("pack.sok", BOARD)});
    driver_press(app, "Shift+H");
    driver_until(app, NULL, "4 pushes");
    assert_false(progress_standing(app->progress, BOARD).solved);
    app_free(app);
}
