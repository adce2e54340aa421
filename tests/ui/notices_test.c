#include "support/driver.h"

static App *open_settings(void)
{
    App *app = driver_start((Launch){0});
    commands_do(app, ACTION_SETTINGS);
    return app;
}

TEST(news_leaves_with_its_screen_unless_it_is_meant_for_the_next)
{
    for (int was_shown = 0; was_shown <= 1; was_shown++) {
        App *app = open_settings();
        notify(app, NOTICE_NEWS, "news");
        if (was_shown)
            notices_tick(&app->notices, 1);
        app_close_screen(app);
        assert_int_equal(app->notices.list.count, !was_shown);
        app_free(app);
    }
}

TEST(a_problem_follows_the_player_only_until_it_has_been_seen)
{
    App *app = open_settings();
    notify(app, NOTICE_PROBLEM, "problem");
    notices_tick(&app->notices, 1);
    app_close_screen(app);
    assert_int_equal(app->notices.list.count, 1);
    notices_tick(&app->notices, 4);
    commands_do(app, ACTION_HELP);
    assert_int_equal(app->notices.list.count, 0);
    app_free(app);
}
