#include "skin/load/skin_finder.h"
#include "support/driver.h"

static const char *put_skin(void)
{
    const char *folder = later(path_user_data("skins/mine"));
    put_file(later(path_join(folder, "skin.ini")), "name = Mine\nbase = dusk\n");
    return folder;
}

static void press_times(App *app, const char *key, int times)
{
    for (int i = 0; i < times; i++)
        driver_press(app, key);
}

/* Of the menu for the skin in use. */
static App *choose_item(int item)
{
    App *app = driver_start((Launch){.skin = "mine"});
    driver_press(app, "F3");
    press_times(app, "Tab", 2);
    driver_press(app, "Return");
    press_times(app, "Down", item);
    driver_press(app, "Return");
    return app;
}

TEST(the_gallery_exports_by_keyboard)
{
    put_skin();
    App *app = choose_item(1);
    driver_press(app, "Return");
    app_free(app);
    app = driver_start((Launch){.file = "Mine.zip"});
    assert_string_equal(app->skin->name, "Mine");
    assert_string_equal(path_name(app->skin->id), "Mine.zip");
    app_free(app);
}

TEST(the_gallery_renames_by_keyboard)
{
    const char *folder = put_skin();
    App *app = choose_item(3);
    driver_type(app, "Ours");
    driver_press(app, "Return");
    assert_mentions(file_text(later(path_join(folder, "skin.ini"))), "name = Ours");
    app_free(app);
}

TEST(deleting_the_skin_in_use_asks_and_then_returns_to_the_default)
{
    const char *folder = put_skin();
    put_file(later(path_user_config("settings.ini")), "skin = mine\n");
    App *app = driver_start((Launch){0});
    driver_press(app, "F3");
    driver_press(app, "Delete");
    driver_press(app, "Return"); /* on Cancel */
    loop_turn(app, false);
    assert_true(system_file_info(folder).exists);
    driver_press(app, "Delete");
    driver_press(app, "Tab");
    driver_press(app, "Return");
    assert_false(system_file_info(folder).exists);
    assert_string_equal(app->skin->id, "world-orchard");
    assert_null(app->settings.skin);
    app_free(app);
}
